import { setTimeout as sleep } from 'node:timers/promises';
import type { Change } from '@/lib/model/change';
import type { WatchInput } from '@/lib/model/watch';
import type { Site } from '../support/site';

export function describeChange({
  watchId,
  type,
  values,
  diff,
}: Pick<Change, 'watchId' | 'type' | 'values' | 'diff'>): string {
  return [watchId, type, values.name, diff.stock?.from, values.stock].join(' ');
}

/** Stock lists that change on request, and a record of every change that was made to them. */
export class ChangingSite {
  readonly truth: string[] = [];
  readonly watches: (WatchInput & { id: string })[] = [];
  private readonly lists = new Map<string, Map<string, number>>();
  private serial = 0;

  constructor(server: Site, count: number) {
    for (let index = 0; index < count; index++) {
      const id = `list-${index}`;
      const list = new Map(['Bolts', 'Nuts', 'Washers', 'Screws'].map((name) => [name, ++this.serial]));
      this.lists.set(id, list);
      server.set(`/${id}`, () => {
        const rows = [...list].map(
          ([name, stock]) => `<li><b class="name">${name}</b> <i class="stock">${stock}</i></li>`,
        );
        return sleep(15, {
          body: `<h1>Stock</h1><ul id="stock">${rows.join('')}</ul>`,
          etag: `"${[...list.values()].join('-')}"`,
        });
      });
      const fields = [
        { name: 'name', selector: '.name' },
        { name: 'stock', selector: '.stock', type: 'number' as const },
      ];
      // One miss removes, so that the truth does not depend on how many checks a kill let through.
      this.watches.push({
        id,
        url: server.url(`/${id}`),
        item: '#stock li',
        key: ['name'],
        fields,
        missLimit: 1,
        paused: true,
      });
    }
  }

  /** `draw` gives a seeded whole number below its argument. */
  change(draw: (below: number) => number): void {
    for (const [watchId, list] of this.lists) {
      const choice = draw(24);
      const [name, stock] = [...list][choice % list.size] as [string, number];
      const next = ++this.serial;
      const note = (type: Change['type'], values: Change['values'], diff: Change['diff'] = {}): number =>
        this.truth.push(describeChange({ watchId, type, values, diff }));
      if (choice < 8) {
        list.set(name, next);
        note('updated', { name, stock: next }, { stock: { from: stock, to: next } });
      } else if (choice < 12 && list.size < 8) {
        list.set(`Part ${next}`, next);
        note('created', { name: `Part ${next}`, stock: next });
      } else if (choice < 16 && list.size > 3) {
        list.delete(name);
        note('removed', { name, stock });
      }
    }
  }
}
