import { browser } from './browser';

export async function showBadge({
  text,
  colour,
  title,
}: {
  text: string;
  colour: string;
  title: string;
}): Promise<void> {
  await Promise.all([
    browser.action.setBadgeText({ text }),
    browser.action.setBadgeBackgroundColor({ color: colour }),
    browser.action.setTitle({ title }),
  ]);
}
