import { compare, repeat } from '@/lib/detect/compare';
import { marksOf } from '@/lib/detect/edits';
import { findScroll } from '@/lib/detect/scroll';
import { judgeSize, type SizeVerdict } from '@/lib/detect/shrink';
import { t } from '@/lib/i18n/detection';
import { type Memory, QUARANTINE_KEPT } from '@/lib/model/memory';
import { type StoredRecord, valuesOf } from '@/lib/model/record';
import type { Observation, WatchState } from '@/lib/model/state';
import type { Recipe, Watch } from '@/lib/model/watch';
import type { Finding } from './finding';
import type { Interpretation } from './interpret';
import { noticesOf } from './notices';
import type { Sighting } from './observe';

function countAbsent(records: StoredRecord[]): number {
  return records.filter((record) => record.lastSeen !== undefined).length;
}

function shrinkReason(verdict: SizeVerdict, size: number, { missLimit }: Watch): string | undefined {
  return verdict.shrunkRuns > 0 ? t('shrunk', { from: verdict.acceptedSize, to: size, runs: missLimit }) : undefined;
}

/** The last good run once more. `stored` is needed only when some record was absent from it. */
export function assessRepeat(watch: Watch, state: WatchState, stored: StoredRecord[] | undefined, at: number): Finding {
  const last = state.observation as Observation;
  const size = judgeSize(state, last.size, watch.missLimit);
  const reason = shrinkReason(size, last.size, watch);
  const { records, changes } = repeat(stored ?? [], {
    missLimit: watch.missLimit,
    countsMisses: !reason,
    lastGoodAt: last.at,
  });
  return {
    outcome: reason ? 'held' : changes.length > 0 ? 'changed' : 'unchanged',
    reason,
    state: { ...size, observation: { ...last, at, absent: countAbsent(records) } },
    ...(stored && { records }),
    changes,
    notices: [],
  };
}

export interface Assessed {
  watch: Watch;
  state: WatchState;
  stored: StoredRecord[];
  memory: Memory;
  sighting: Sighting;
  read: Interpretation;
}

/** Applies the guards and the comparison to a run whose pages were read. */
export function assess(input: Assessed): Finding & { differs: boolean } {
  const { watch, state, stored, memory, sighting, read } = input;
  const { baseline, edits, seen, quarantined } = read;
  if (baseline && sighting.failure) throw sighting.failure;
  const order = [...seen.keys()];
  const size = new Set([...order, ...quarantined]).size;
  const restarts = baseline || edits.rescoped;
  let verdict: SizeVerdict = judgeSize(restarts ? { acceptedSize: 0, shrunkRuns: 0 } : state, size, watch.missLimit);
  if (sighting.failure) verdict = { acceptedSize: state.acceptedSize, shrunkRuns: state.shrunkRuns };
  const heldBecause = sighting.failure?.message ?? shrinkReason(verdict, size, watch);

  const scroll = findScroll(memory.order ?? [], order, state.scrolls);
  const { records, changes, differs } = compare(baseline ? [] : stored, seen, {
    ...edits,
    fields: watch.fields,
    missLimit: watch.missLimit,
    now: sighting.at,
    lastGoodAt: state.observation?.at ?? sighting.at,
    countsMisses: !heldBecause,
    quarantined,
    // A feed is a window on the latest entries by its nature.
    scrolledOff: watch.source === 'feed' ? new Set(memory.order) : scroll.off,
    rescoped: restarts,
  });

  const { extraction } = sighting;
  const repaired = extraction?.repair && withRecipe(watch, extraction.repair.recipe);
  const edited = restarts || edits.rebaselined.size + edits.mended.size > 0;
  const relearns =
    !memory.anchors || edited || changes.length > 0 || repaired || sighting.audited || extraction?.drifted;
  const quarantine = read.quarantine.slice(0, QUARANTINE_KEPT);
  const observation: Observation = {
    at: sighting.at,
    url: watch.url,
    size,
    absent: countAbsent(records),
    quarantined: read.quarantine.length,
    goneFields: read.goneFields,
    resembles: extraction ? extraction.resembles : state.observation?.resembles,
    definition: repaired ? marksOf({ ...watch, ...repaired }, read.key) : read.marks,
  };
  const emptyAtFirst =
    baseline && read.goneFields.length > 0 ? t('fieldsEmpty', { names: read.goneFields.join(', ') }) : undefined;

  return {
    outcome: baseline ? 'baseline' : heldBecause ? 'held' : changes.length > 0 ? 'changed' : 'unchanged',
    reason: heldBecause ?? sighting.note ?? emptyAtFirst,
    state: {
      ...verdict,
      observation,
      scrolls: restarts ? 0 : state.scrolls + Number(scroll.seen),
      inferredKey: watch.key || read.key.length === 0 ? undefined : read.key,
    },
    records,
    changes,
    differs: differs && !edited,
    notices: noticesOf(input, verdict.shrunkRuns === 1 && state.shrunkRuns === 0 ? heldBecause : undefined),
    memory: changedParts(memory, {
      ...sighting.memory,
      ...(relearns && extraction?.learn && { anchors: extraction.learn() }),
      ...(extraction?.knownRows && { knownRows: extraction.knownRows }),
      order,
      quarantine,
    }),
    checkpoint:
      edited && state.observation
        ? stored.map(({ key, readings }) => ({ key, values: valuesOf(readings) }))
        : undefined,
    repaired,
    evidence: baseline || changes.length > 0 || differs ? sighting.evidence : undefined,
    rows: { total: sighting.rows.length, duplicates: read.duplicates },
    retryAt: sighting.failure?.retryAt,
  };
}

/** A repair knows only the fields of the watch's own page. */
function withRecipe(watch: Watch, { item, fields }: Recipe): Recipe {
  return { item, fields: watch.fields.map((field) => fields.find(({ name }) => name === field.name) ?? field) };
}

function changedParts(before: Memory, after: Memory): Memory {
  const asText = (part: unknown): string => (typeof part === 'string' ? part : JSON.stringify(part ?? []));
  const parts = Object.entries(after) as [keyof Memory, unknown][];
  return Object.fromEntries(parts.filter(([part, value]) => asText(value) !== asText(before[part])));
}
