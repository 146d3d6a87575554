import type { DetectedChange } from '@/lib/model/change';
import type { Field } from '@/lib/model/field';
import type { Reading, Readings } from '@/lib/model/record';
import { isClockTick, mayCoincide } from './dates';
import { diffOf } from './field-diff';
import { comparable, sameRaw } from './readings';

export interface FieldRules {
  fields: Field[];
  /** Fields whose new values are taken without a change, because the user edited how they are read. */
  rebaselined: ReadonlySet<string>;
  /** Fields that were broken and have been given a new selector. */
  mended: ReadonlySet<string>;
  /** When the stored records were last seen on the page. */
  lastGoodAt: number;
}

export interface RecordComparison extends Pick<DetectedChange, 'diff' | 'raw'> {
  /** The very object that was stored, when nothing about it needs to be written. */
  readings: Readings;
}

export function compareRecord(stored: Readings, seen: Readings, rules: FieldRules): RecordComparison {
  const result: RecordComparison = { readings: {}, diff: {}, raw: {} };
  let untouched = true;
  let count = 0;
  for (const field of rules.fields) {
    const { name } = field;
    const held = stored[name];
    // A detail page that could not be read leaves its fields out, which says nothing about them.
    const fresh = seen[name] ?? held;
    if (!fresh) continue;
    let kept = fresh;
    if (held && !rules.rebaselined.has(name)) {
      const before = (rules.mended.has(name) && held.lastGood) || held;
      kept = settle(before, fresh);
      if (field.tracked && differs(field, before, kept, rules.lastGoodAt)) {
        result.diff[name] = diffOf(before, kept);
        result.raw[name] = { from: before.raw, to: kept.raw };
      }
    }
    result.readings[name] = kept;
    untouched &&= kept === held;
    count++;
  }
  return untouched && count === Object.keys(stored).length ? { ...result, readings: stored } : result;
}

/** The reading to store. The same text is never a change, even where it would now be read differently. */
function settle(before: Reading, fresh: Reading): Reading {
  if (sameRaw(before.raw, fresh.raw)) return before;
  if (fresh.span && mayCoincide(before, fresh)) return { ...before, raw: fresh.raw };
  return fresh.raw === null ? { ...fresh, lastGood: before } : fresh;
}

function differs(field: Field, before: Reading, after: Reading, lastGoodAt: number): boolean {
  if (before === after || comparable(before) === comparable(after) || mayCoincide(before, after)) return false;
  return field.clicked === true || !isClockTick(before, after, lastGoodAt);
}
