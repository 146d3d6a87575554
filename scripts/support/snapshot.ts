import type { ScriptingApi } from '@/lib/client/api';

export const SNAPSHOT_GROUP = 'Kettles';

export function snapshotPage(price: string): string {
  const offer = (name: string, cost: string): string =>
    `<li><b class="name">${name}</b> <i class="price">${cost}</i></li>`;
  return `<h1>Offers</h1><ul id="offers">${offer('Steel kettle K-200', price)}${offer('Glass teapot T-9', '$12')}</ul>`;
}

/** What a user can see of the stored data. */
export async function storedView(api: ScriptingApi): Promise<object> {
  const file = await api.export({ secrets: true });
  const history = file.watches.map(async ({ id }) => ({
    records: await api.records(id as string),
    changes: await api.changes(id as string),
    runs: await api.runs(id as string),
  }));
  return { file, history: await Promise.all(history), links: await api.links(SNAPSHOT_GROUP) };
}
