import type { FieldAnchor } from '@/lib/model/anchors';
import { slotsOf } from '../table';
import { ranked, share, textLikeness, words } from './similarity';
import { leadingText } from './texts';
import { kindLikeness, SAME_KIND } from './value-kind';

const LEAD = 0.15;

export interface Columns {
  /** The headers as they were learned, and as they are. */
  known: string[];
  now: string[];
  rows: Element[];
}

/** The column that a field's column has become. */
export function followColumn(anchor: FieldAnchor, columns: Columns): number | 'gone' | 'unsure' {
  const { known, now } = columns;
  const { index = 0, header = '' } = anchor.column ?? {};
  const kept = known.map((_, at) => namesake(known, at, now));
  const fresh = now.map((_, at) => at).filter((at) => !kept.includes(at));
  const fit = (at: number): number => valueFit(anchor, columns.rows, at);
  const wording = (old: string, at: number): number => textLikeness(stems(old), stems(now[at] ?? ''));

  if (anchor.absent && known[index] !== header) {
    const [returned] = ranked(fresh, (at) => wording(header, at));
    return returned && returned[1] >= 0.6 ? returned[0] : 'gone';
  }
  const same = kept[index] ?? -1;
  if (same >= 0) return same;

  // A header that is reworded keeps its place between the headers that are not.
  const dropped = known.map((_, at) => at).filter((at) => kept[at] === -1);
  const gapNow = (at: number): number => kept.filter((other) => other >= 0 && other < at).length;
  const gapThen = (at: number): number => kept.slice(0, at).filter((other) => other >= 0).length;
  const inPlace = (old: number, at: number): number => {
    if (gapThen(old) !== gapNow(at)) return 0;
    const before = dropped.filter((other) => gapThen(other) === gapThen(old));
    const after = fresh.filter((other) => gapNow(other) === gapNow(at));
    if (before.length !== after.length) return 0.1;
    return before.indexOf(old) === after.indexOf(at) ? 0.45 : 0;
  };
  const claim = (old: number, at: number): number => wording(known[old] ?? '', at) + inPlace(old, at);
  const [best, next] = ranked(
    fresh.filter((at) => fit(at) > 0 || wording(header, at) >= 0.5),
    // A few equal figures may be chance.
    (at) => claim(index, at) + (fit(at) >= 0.6 ? fit(at) : fit(at) / 4),
  );
  if (!best) return 'gone';
  const [at, score] = best;
  const contest = Math.max(0, ...dropped.filter((old) => old !== index).map((old) => claim(old, at)));
  const hasOwnValues = fit(at) >= 0.6;
  if (!hasOwnValues && (claim(index, at) === 0 || contest >= claim(index, at) + LEAD)) return 'gone';
  const isWordedAlike = fresh.every((other) => other === at || wording(header, other) < wording(header, at) - 0.2);
  const isClear =
    (isWordedAlike || score - (next?.[1] ?? 0) >= LEAD) && (hasOwnValues || claim(index, at) - contest >= LEAD);
  return isClear ? at : 'unsure';
}

/** The selector with its column number shifted, which keeps whatever else its author put in it. */
export function renumbered(selector: string, shift: number): string {
  return selector.replace(/(?<=:nth-(?:child|of-type)\(|t[dh]\[)\d+/, (number) => String(Number(number) + shift));
}

/** Where the same header is now. Of several with one name, the first goes with the first. */
function namesake(known: string[], index: number, now: string[]): number {
  const name = (header: string): string => words(header).join(' ') || header;
  const wanted = name(known[index] ?? '');
  const earlier = known.slice(0, index).filter((header) => name(header) === wanted).length;
  return now.flatMap((header, at) => (name(header) === wanted ? at : []))[earlier] ?? -1;
}

function stems(header: string): string {
  return words(header)
    .map((word) => word.replace(/(?<=\p{L}{3})s$/u, ''))
    .join(' ');
}

/** 0 for a column of another kind of value, a little for one of the same kind, and up to 1 for the same values. */
function valueFit({ print, attribute }: FieldAnchor, rows: Element[], column: number): number {
  const known = print.texts.filter(Boolean);
  const texts = rows
    .flatMap((row) => slotsOf(row)[column] ?? [])
    .map((cell) => leadingText(cell))
    .filter(Boolean);
  if (attribute || known.length === 0 || texts.length === 0) return 0.1;
  if (share(texts, (text) => kindLikeness(known, text) >= SAME_KIND) < 0.3) return 0;
  return 0.1 + 0.9 * share(known, (text) => texts.includes(text));
}
