import type { Cause } from '@/lib/model/failure';
import type { Preview } from '@/lib/model/preview';
import type { RawText } from '@/lib/model/record';
import type { Watch } from '@/lib/model/watch';
import type { Proposal, SampleRecord } from '../protocol';

type Previewer = (watch: Watch, options?: { twice?: boolean }) => Promise<Preview>;
type View = Proposal['seen'];

/** Failures that a page drawn by script gives a plain fetch, or that a site keeps for requests from no tab. */
const CURED_BY_RENDERING: Cause[] = [
  'selector',
  'blank',
  'no-key',
  'challenge',
  'consent',
  'sign-in',
  'status',
  'maintenance',
];
const ROWS_COUNTED = 100;
const LONG_TEXT = 1000;

/**
 * Tries the watch before it is saved, and turns rendering on when a plain fetch does not see what the user does.
 * A value may simply have changed since the page was loaded, so a drawn page and a later fetch are asked as well.
 */
export async function rehearse(
  watch: Watch,
  seen: View,
  preview: Previewer,
): Promise<{ watch: Watch; found: Preview }> {
  const onePage = { ...watch, pages: undefined };
  const plain = await preview(onePage, { twice: true });
  const asFetched = { watch, found: plain };
  if (watch.render) return asFetched;
  if (!plain.ok && !CURED_BY_RENDERING.includes(plain.cause)) return asFetched;

  const steady = watch.fields
    .filter(({ name, tracked, detail }) => !detail && (tracked || (plain.ok && plain.key.includes(name))))
    .map(({ name }) => name)
    .filter((name) => !plain.ok || !plain.noisy.some(({ field }) => field === name));
  const doubted = plain.ok ? differences(seen, plain, steady) : steady;
  if (plain.ok && doubted.length === 0) return asFetched;

  const render = { steps: [] };
  const drawn = await preview({ ...onePage, render }, { twice: true });
  if (!drawn.ok) return asFetched;
  const asDrawn = { watch: { ...watch, render }, found: drawn };
  if (!plain.ok) return asDrawn;
  const disputed = differences(drawn, plain, doubted);
  if (disputed.length === 0) return asFetched;
  const later = await preview(onePage);
  const ticked = later.ok ? differences(later, plain, disputed) : [];
  return ticked.length < disputed.length ? asDrawn : asFetched;
}

/** The fields in which `other` lacks what `view` has. */
function differences(view: View, other: View, fields: string[]): string[] {
  // Rows that repeat are one record to a check, so only a clear shortfall in distinct rows counts.
  const distinct = new Set(view.records.map(({ raw }) => JSON.stringify(raw))).size;
  if (other.total < Math.min(distinct, ROWS_COUNTED) * 0.8) return fields;
  return fields.filter((name) => {
    const there = new Set(other.records.flatMap((record) => spellings(record, name)));
    const filled = view.records.slice(0, ROWS_COUNTED).filter(({ raw }) => raw[name]);
    const isThere = (record: SampleRecord): boolean =>
      spellings(record, name).some((spelling) => there.has(spelling)) ||
      isMostlyIn(record.raw[name], other.records[0]?.raw[name]);
    const lacking = filled.filter((record) => !isThere(record));
    return lacking.length > filled.length * 0.1;
  });
}

/** Scripts add a banner or two to almost any page, which is no reason to think that they draw its text. */
function isMostlyIn(text: RawText | undefined, other: RawText | undefined): boolean {
  if (typeof text !== 'string' || typeof other !== 'string' || text.length < LONG_TEXT) return false;
  const lines = new Set(other.split('\n'));
  return (
    text
      .split('\n')
      .filter((line) => lines.has(line))
      .join('\n').length >
    text.length * 0.75
  );
}

function spellings({ values, raw }: SampleRecord, name: string): string[] {
  const value = values[name] ?? null;
  return [`raw ${raw[name]}`, ...(value === null ? [] : [JSON.stringify(value)])];
}
