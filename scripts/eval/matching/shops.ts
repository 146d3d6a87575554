import type { Link } from '@/lib/model/link';
import type { Extension } from '../../support/extension';
import type { Site } from '../../support/site';

export interface Row {
  id: string;
  name: string;
  price?: string | null;
  brand?: string;
  description?: string;
}

const fields = [
  { name: 'id', selector: '$.id' },
  { name: 'name', selector: '$.name', role: 'title' },
  { name: 'price', selector: '$.price', type: 'money', role: 'price' },
  { name: 'brand', selector: '$.brand', role: 'brand' },
  { name: 'description', selector: '$.description' },
];

/** Serves each table as JSON and adds a paused watch of it. Returns the ids of the watches. */
export async function watchTables(
  { api }: Extension,
  site: Site,
  name: string,
  tables: Row[][],
  group?: string,
): Promise<string[]> {
  const watches = tables.map((rows, index) => {
    const id = `${name}-${index}`;
    site.set(`/${id}`, { headers: { 'content-type': 'application/json' }, body: JSON.stringify(rows) });
    return { id, url: site.url(`/${id}`), source: 'json', item: '$[*]', key: ['id'], fields, group, paused: true };
  });
  const { added, skipped } = await api.import({ fieldwatch: 1, settings: { hostGapMs: 0 }, watches });
  if (skipped.length > 0) throw new Error(JSON.stringify(skipped));
  return added;
}

/** For each link, the `id` of its row in the first watch and in the second. */
export async function rowIds({ api }: Extension, watchIds: string[], links: Link[]): Promise<string[][]> {
  const tables = await Promise.all(watchIds.map((id) => api.records(id)));
  const ids = tables.map((records) => new Map(records.map(({ key, values }) => [key, String(values.id)])));
  return links.map(({ records }) =>
    watchIds.map((id, side) => ids[side]?.get(records.find(({ watchId }) => watchId === id)?.recordKey ?? '') ?? ''),
  );
}
