import { afterEach, expect } from 'vitest';
import { watchThisField } from '@/scripts/support/picker';
import { useRig } from './rig';

export const html = (body, title = 'Test page') => `<!doctype html><html lang="en-US"><title>${title}</title>${body}`;

/** A rig whose tests each open pages of their own and pick from them. */
export function usePicking() {
  const rig = useRig();
  const pages = [];
  let count = 0;
  afterEach(() => Promise.all(pages.splice(0).map((page) => page.close())));
  return Object.assign(rig, {
    async visit(route, host?) {
      const path = `/page${++count}`;
      const url = rig.site.url(path, host);
      rig.site.set(path, route);
      const page = await rig.extension.context.newPage();
      pages.push(page);
      await page.goto(url);
      const watches = async (at = url) =>
        (await rig.extension.api.export()).watches.filter((watch) => watch.url === at);
      return {
        page,
        path,
        url,
        watches,
        pick: (selector) => watchThisField(rig.extension, page.locator(selector).first()),
        /** Saves, waits for the first reading, and gives the watch with its values. */
        async save(panel, at = url) {
          await panel.getByRole('button', { name: /^(Start watching|Save changes)$/ }).click();
          await panel.getByText('First reading taken').waitFor();
          const all = await watches(at);
          expect(all).toHaveLength(1);
          const records = await rig.extension.api.records(all[0].id);
          return { ...all[0], values: records.map(({ values }) => values) };
        },
      };
    },
  });
}
