import axe from 'axe-core';
import { expect } from 'vitest';

/** Opens a route afresh in the rig's dashboard, so that nothing is left over from an earlier test. */
export async function openRoute({ extension }, route) {
  const page = extension.dashboard;
  await page.bringToFront();
  await page.goto(extension.url(`dashboard.html#/${route}`));
  await page.reload();
  await page.getByRole('heading', { level: 1 }).waitFor();
  return page;
}

/** The popup as a tab behind `over`, which it then takes for the current page. */
export async function openPopup({ extension }, over = extension.dashboard) {
  const popup = await extension.context.newPage();
  await over.bringToFront();
  await popup.goto(extension.url('popup.html'));
  await popup.getByRole('button', { name: 'Watch a field' }).waitFor();
  await popup.bringToFront();
  return popup;
}

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

export function shows(locator, text) {
  return expect.poll(async () => (await locator.allTextContents()).join('\n')).toContain(text);
}

export async function seriousFindings(page) {
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"] })');
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
