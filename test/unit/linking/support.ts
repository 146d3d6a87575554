import { findCandidates } from '@/lib/identity/link/candidates';
import { choose } from '@/lib/identity/link/chosen';
import { dropCommonIdentifiers, toListing } from '@/lib/identity/link/listing';
import { resolveLinks } from '@/lib/identity/link/resolve';
import { pairId } from '@/lib/model/link';

const names = ['title', 'brand', 'sku', 'gtin', 'price', 'link', 'stock', 'place', 'description'];
const roles = { ...Object.fromEntries(names.map((name) => [name, name])), variants: ['size', 'colour'] };

/** `id` is the watch's letter, then the record's key: "a1". */
export function listing(id, given) {
  const values = typeof given === 'string' ? { title: given } : given;
  return toListing({ watchId: id[0], recordKey: id.slice(1) }, roles, (field) => values[field]);
}

export function listings(byId) {
  const all = Object.entries(byId).map(([id, given]) => listing(id, given));
  for (const letter of 'abc') dropCommonIdentifiers(all.filter(({ watchId }) => watchId === letter));
  return all;
}

export const round = (all, previous?) => findCandidates(all, previous, async () => {});

export const decision = (a, b, verdict) => ({ id: pairId([a, b]), records: [choose(a), choose(b)], verdict, at: 0 });

export async function linksOf(all, decisions = []) {
  return resolveLinks(all, (await round(all)).memory.candidates, decisions);
}

/** Such as `{ 'a1 b2': 'linked' }`. */
export async function states(all, decisions = []) {
  const name = ({ records }) =>
    records
      .map(({ watchId, recordKey }) => watchId + recordKey)
      .sort()
      .join(' ');
  return Object.fromEntries((await linksOf(all, decisions)).map((link) => [name(link), link.state]));
}
