import { t } from '@/lib/i18n/alerts';
import type { Alert, AlertLine, Titled } from '@/lib/model/alert';
import { excerpt, excerptPair, oneLine } from './excerpt';

/** Values are cut to this before any line is dropped. */
const NARROWEST = 80;
const TITLE_WIDTH = 120;
const LONGEST_LINK = 600;

export interface Medium {
  limit: number;
  /** The size of a text as the service counts it; UTF-16 units by default, which is never an undercount. */
  size?: (text: string) => number;
  /** Makes page text inert. */
  escape?: (text: string) => string;
  link?: (url: string) => string;
  /** The title goes elsewhere: in a subject line, say. */
  untitled?: boolean;
  /** For a notification, which opens the whole change: no links, and no word of shortening. */
  terse?: boolean;
}

export function titleOf({ title }: Titled): string {
  return excerpt(oneLine(title), TITLE_WIDTH);
}

/** The address with nothing in it that could end a link, and no password. A vast one gives way to its site's. */
export function safeLink(link: string): string {
  const url = Object.assign(new URL(link), { username: '', password: '' });
  return (url.href.length > LONGEST_LINK ? url.origin : url.href).replaceAll('|', '%7C');
}

function render(alert: Alert, medium: Medium, count: number, width: number): string {
  const { escape: inert = String, link = String, terse, untitled } = medium;
  const linkOf = (titled?: Titled): string[] => (titled?.link && !terse ? [link(safeLink(titled.link))] : []);
  const rows = untitled ? [] : [inert(titleOf(alert))];
  const lines = alert.lines.slice(0, count);
  let shortened = false;
  lines.forEach(({ section, record, label, from, text }, index) => {
    const starts = (part: 'section' | 'record', other = lines[index - 1]): boolean =>
      JSON.stringify(other?.[part]) !== JSON.stringify(lines[index]?.[part]);
    if (section && starts('section')) rows.push(...(terse ? [] : ['']), inert(titleOf(section)), ...linkOf(section));
    const cut = from === undefined ? { from, to: excerpt(text, width) } : excerptPair(from, text, width);
    shortened ||= cut.to !== text || cut.from !== from;
    const values = cut.from === undefined ? cut.to : `${cut.from} → ${cut.to}`;
    const said = label ? `${titleOf({ title: label })} ${values}` : values;
    rows.push(inert([record && titleOf(record), said].filter(Boolean).join(' · ')));
    if (starts('record', lines[index + 1] ?? { text: '' })) rows.push(...linkOf(record));
  });
  const leftOut = alert.lines.length - lines.length + alert.linesLeftOut;
  if (leftOut > 0) rows.push(t('more', { count: leftOut }));
  if ((shortened || leftOut > 0) && !terse) rows.push(t('shortened'));
  return [...rows, ...linkOf(alert)].join('\n').trim();
}

/** The largest number from `low` to `high` that passes, or else `low`. */
function largest(low: number, high: number, passes: (value: number) => boolean): number {
  if (low >= high) return low;
  const middle = Math.ceil((low + high) / 2);
  return passes(middle) ? largest(middle, high, passes) : largest(low, middle - 1, passes);
}

function flattened({ from, text, ...line }: AlertLine): AlertLine {
  return { ...line, from: from === undefined ? from : oneLine(from), text: oneLine(text) };
}

/** The alert as text within the medium's limit. Long values are cut first, then the last lines are dropped. */
export function fit(whole: Alert, medium: Medium): string {
  const alert = { ...whole, lines: whole.lines.map(flattened) };
  const { limit, size = ({ length }: string): number => length } = medium;
  const fits = (count: number, width: number, form = medium): boolean =>
    size(render(alert, form, count, width)) <= limit;
  const all = alert.lines.length;
  if (fits(all, limit)) return render(alert, medium, all, limit);
  // Links and titles can crowd out even one short line, and the new value matters more than they do.
  const form = fits(1, NARROWEST / 4) ? medium : { ...medium, terse: true, untitled: true };
  const count = largest(1, all, (lines) => fits(lines, NARROWEST, form));
  const width = largest(NARROWEST / 4, limit, (characters) => fits(count, characters, form));
  return render(alert, form, count, width);
}

/** A few words, for a place that shows the title apart and leads on to the whole change. */
export function gistOf(alert: Alert, limit: number): string {
  return fit(alert, { limit, untitled: true, terse: true });
}
