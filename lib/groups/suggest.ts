import { isList } from '@/lib/format/change';
import { ONLY_RECORD } from '@/lib/identity/key';
import { findCandidates } from '@/lib/identity/link/candidates';
import { type Listing, toListing } from '@/lib/identity/link/listing';
import { type FieldOutline, rolesOf } from '@/lib/identity/link/roles';
import { listingReader, withoutSiteName } from '@/lib/identity/link/watch-listings';
import { type Decision, type GroupSuggestion, pairId } from '@/lib/model/link';
import { isMoney, type Value } from '@/lib/model/record';
import { editDecisions } from '@/lib/store/groups/edits';
import { updateWatches } from '@/lib/store/watch-edits';
import { readWatches } from '@/lib/store/watches';

/** Above the bar of the review queue, because this interrupts the user. */
const WORTH_ASKING = 0.6;
const LONGEST_NAME = 60;

function outlineOf(values: Record<string, Value>): FieldOutline[] {
  return Object.entries(values).map(([name, value]) => ({ name, type: isMoney(value) ? 'money' : 'text' }));
}

function unusedName(wanted: string, taken: Set<string | undefined>): string {
  const base = wanted.length > LONGEST_NAME ? wanted.slice(0, LONGEST_NAME).replace(/\s+\S*$/, '') : wanted;
  let name = base.trim();
  for (let number = 2; taken.has(name); number++) name = `${base} ${number}`;
  return name;
}

/** The watch, on another page, of the thing that a new watch of one record is about. */
export async function suggestGroup(
  values: Record<string, Value>,
  url: string,
  draft?: { name?: string; fields: FieldOutline[] },
): Promise<GroupSuggestion | undefined> {
  const roles = rolesOf(draft?.fields ?? outlineOf(values));
  const own = toListing({ watchId: '', recordKey: '' }, roles, (field) => values[field], {
    title: withoutSiteName(draft?.name ?? '', url),
    url: '',
  });
  const all = await readWatches();
  const others = all.filter(({ watch }) => !isList(watch) && watch.url !== url);
  const known = others.map(({ watch, state }) => listingReader(watch)(watch.id, (field) => state.headline?.[field]));
  // As rows of one watch they are compared with the newcomer only, and not with each other.
  const listings = [own, ...known.map((listing): Listing => ({ ...listing, watchId: 'known' }))];
  const { memory } = await findCandidates(listings, undefined, async () => undefined);
  const [best] = memory.candidates.filter(({ score }) => score >= WORTH_ASKING).sort((a, b) => b.score - a.score);
  const watch = best && others[best.b - 1]?.watch;
  if (!watch) return undefined;
  const groups = new Set(all.map((each) => each.watch.group));
  return {
    group: watch.group ?? unusedName(listings[best.b]?.title || watch.name, groups),
    watchId: watch.id,
    watchName: watch.name,
  };
}

/** Puts the new watch and the suggested one in the group. To accept the suggestion is to confirm the link. */
export async function joinGroup({ group, watchId }: GroupSuggestion, newWatchId: string): Promise<void> {
  const watchIds = [watchId, newWatchId];
  const at = Date.now();
  const records = watchIds.map((id) => ({ watchId: id, recordKey: ONLY_RECORD })) as Decision['records'];
  const id = pairId(records);
  await editDecisions(group, new Map([[id, { id, records, verdict: 'confirmed', at }]]));
  await updateWatches(watchIds, (watch) => ({ ...watch, group }), at);
}
