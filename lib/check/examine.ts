import { isList } from '@/lib/format/change';
import { t } from '@/lib/i18n/reading';
import { CheckFailure } from '@/lib/model/failure';
import type { Memory } from '@/lib/model/memory';
import type { StoredRecord } from '@/lib/model/record';
import type { WatchState } from '@/lib/model/state';
import type { Contents } from '@/lib/store/records';
import { assess, assessRepeat } from './assess';
import type { Finding } from './finding';
import { type Interpretation, interpret } from './interpret';
import { observe, type Sighting } from './observe';
import type { Visitor } from './visitor';

/** Runs the stages for one watch. Nothing is stored here, and a failed check throws. */
export async function examine(
  visitor: Visitor,
  state: WatchState,
  contents: () => Promise<Contents>,
): Promise<Finding> {
  const { watch, context } = visitor;
  const loadMemory = async (): Promise<Memory> => (await contents()).memory;
  const loadRecords = async (): Promise<StoredRecord[]> => (await contents()).chunks.flatMap((chunk) => chunk.records);

  let look = await observe(visitor, state, loadMemory);
  if (!look.sighting) {
    const finding = assessRepeat(
      watch,
      state,
      state.observation?.absent ? await loadRecords() : undefined,
      context.now(),
    );
    return { ...finding, state: { ...finding.state, freshness: look.freshness(false) } };
  }

  const [stored, memory] = [await loadRecords(), await loadMemory()];
  let { sighting } = look;
  let read = interpret(watch, state, stored, sighting);
  const lastKeys = memory.order ?? [];
  if (!read.baseline && isList(watch) && mayBeStale(read, lastKeys)) {
    const first = read;
    const unhinted = { ...state, freshness: { ...state.freshness, bodyHash: undefined } };
    const { details } = sighting.memory;
    look = await observe(visitor, unhinted, async () => ({ ...memory, details }));
    sighting = look.sighting as Sighting;
    read = interpret(watch, state, stored, sighting);
    if (mayBeStale(read, lastKeys) && !agree(first, read)) throw new CheckFailure('unstable', t('unstable'));
  }

  const { differs, ...finding } = assess({ watch, state, stored, memory, sighting, read });
  return { ...finding, state: { ...finding.state, freshness: look.freshness(differs) } };
}

/** A list with nothing in common with the last one may come from a server that is far behind the others. */
function mayBeStale({ seen, quarantined }: Interpretation, lastKeys: string[]): boolean {
  return lastKeys.length + seen.size > 0 && !lastKeys.some((key) => seen.has(key) || quarantined.has(key));
}

/** A busy list may move on between two fetches, so overlapping is enough. */
function agree(first: Interpretation, second: Interpretation): boolean {
  return !mayBeStale(second, [...first.seen.keys()]);
}
