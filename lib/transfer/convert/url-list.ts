import Papa from 'papaparse';
import { t } from '@/lib/i18n/conversion';
import type { WatchInput } from '@/lib/model/watch';
import { isAddress, withScheme } from '../address';
import type { Draft } from '../draft';
import { convertEntries, type ForeignEntry, type Note } from './entries';
import { convertSelector, guessLanguage } from './selectors';
import { sourceOf, wholeOf } from './whole-page';

/** A heading is matched by its words, in the order given here. */
const HEADINGS = {
  selector: /selector|css|xpath|filter/,
  url: /\b(urls?|uri|links?|address(es)?|web ?sites?|href)\b|^(sites?|(web ?)?pages?|feeds?|domains?)$/,
  tags: /\b(tags?|categor(y|ies)|folder|labels)\b/,
  interval: /interval|every|frequency/,
  name: /\b(name|title|label|description)\b/,
};
type Column = keyof typeof HEADINGS;
type Cells = Partial<Record<Column, string>>;

const DELIMITERS = ['\t', ';', ',', '|'];
const UNIT_SECONDS: Record<string, number> = { s: 1, m: 60, h: 3600, d: 86_400, w: 604_800 };

/** Reads pasted lines, or a table with or without a header row. */
export function readUrlList(text: string): Draft {
  const lines = text.replace(/^sep=.\n/, '');
  // Only the head is tried with each delimiter.
  const tables = DELIMITERS.map((delimiter) => ({ delimiter, head: rowsOf(lines, delimiter, 50) }));
  const [headed] = tables
    .map((table) => ({ ...table, width: table.head[headerIndexOf(table.head)]?.length ?? 0 }))
    .sort((a, b) => b.width - a.width);
  const table = headed && headed.width > 1 ? headed : tables.find(({ head }) => looksLikeTable(head));
  return table ? readTable(rowsOf(lines, table.delimiter)) : convertEntries(entriesOfLines(lines.split('\n')));
}

function rowsOf(text: string, delimiter: string, preview = 0): string[][] {
  const { data } = Papa.parse<string[]>(text, { delimiter, newline: '\n', preview, comments: '# ' });
  return data.map((row) => row.map((cell) => cell.trim())).filter((row) => row.some(Boolean));
}

function columnOf(heading: string): Column | undefined {
  const words = heading.replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ').toLowerCase();
  return (Object.keys(HEADINGS) as Column[]).find((column) => HEADINGS[column].test(words));
}

/** The last row above the first address that has a heading for addresses; rows above it are titles. */
function headerIndexOf(rows: string[][]): number {
  const firstData = rows.findIndex((row) => row.some(isAddress));
  return rows.slice(0, Math.max(0, firstData)).findLastIndex((row) => row.some((cell) => columnOf(cell) === 'url'));
}

/** Addresses may hold commas and semicolons of their own, so what follows one must not look like more of it. */
function looksLikeTable(rows: string[][]): boolean {
  const withAddress = rows.filter((row) => row.some((cell) => /https?:\/\//i.test(cell) || isAddress(cell)));
  const split = withAddress.filter((row) => {
    const at = row.findIndex(isAddress);
    const rest = row.slice(at + 1);
    return at > 0 || (at === 0 && rest.length > 0 && rest.every((cell) => !cell || /\s|^\p{Lu}[^/=&?%]*$/u.test(cell)));
  });
  return split.length > 0 && split.length * 2 >= withAddress.length;
}

function readTable(rows: string[][]): Draft {
  const headerIndex = headerIndexOf(rows);
  const header = rows[headerIndex];
  const body = rows.slice(header ? headerIndex + 1 : rows.findIndex((row) => row.some(isAddress)));
  const columns = (header ?? [])
    .map(columnOf)
    .map((column, index, all) => (all.indexOf(column) === index ? column : undefined));
  const cellsOf = (row: string[]): Cells[] => {
    if (header) return [Object.fromEntries(columns.flatMap((column, index) => (column ? [[column, row[index]]] : [])))];
    const name = row.find((cell) => /\p{L}/u.test(cell) && !isAddress(cell));
    const addresses = row.filter((cell) => /^https?:/i.test(cell));
    return addresses.length > 0 ? addresses.map((url) => ({ url, name })) : [{ url: row.find(isAddress), name }];
  };
  const isRepeatedHeader = (row: string[]): boolean => row.join() === header?.join();
  const draft = convertEntries(
    body
      .filter((row) => !isRepeatedHeader(row))
      .flatMap(cellsOf)
      .map(entryOf),
  );
  const unused = (header ?? []).filter((heading, index) => heading && !columns[index]);
  return { ...draft, notes: unused.map((column) => ({ name: t('wholeFile'), reason: t('column', { column }) })) };
}

function entriesOfLines(lines: string[]): ForeignEntry[] {
  const found = lines
    .map((line) =>
      line
        .trim()
        .replace(/^([-*•]|\d+[.)])\s+/, '')
        .replace(/^"(.*)"$/, '$1'),
    )
    .filter((line) => line && !line.startsWith('#'))
    .flatMap(cellsOfLine);
  // Whatever stands above the first address is a title.
  const first = found.findIndex(({ url = '' }) => isAddress(url) || url.includes('://'));
  return first < 0 ? [] : found.slice(first).map(entryOf);
}

function cellsOfLine(line: string): Cells[] {
  const [, label, link] = /^\[([^\]]*)\]\((\S+)\)$/.exec(line) ?? [];
  if (link) return [{ name: label, url: link }];
  const words = line.split(/\s+|[,;](?=https?:\/\/)/i);
  const isLink = (word: string): boolean => /^<?https?:\/\//i.test(word);
  const addresses = words.filter(isLink).map((word) => word.replace(/^<|[>,;]$/g, ''));
  const name = words
    .filter((word) => !isLink(word))
    .join(' ')
    .replace(/^[-–:|] ?| ?[-–:|,;]$/g, '');
  if (addresses.length > 0) return addresses.map((url) => ({ url, name: addresses.length === 1 ? name : undefined }));
  return [{ url: line }];
}

function entryOf({ url: written = '', name, tags, selector, interval }: Cells): ForeignEntry {
  const url = withScheme(written);
  const source = sourceOf(url);
  const convert = (note: Note): WatchInput => ({
    url,
    name,
    tags: tags?.match(/[^,;|\s][^,;|]*/g)?.slice(),
    everySeconds: interval ? secondsOf(interval, note) : undefined,
    ...(selector
      ? { fields: [{ name: t('textField'), selector: convertSelector(guessLanguage(selector)), all: true }] }
      : wholeOf(source)),
  });
  return { name: name || written, convert };
}

/** A bare number is not guessed at: it could be seconds, minutes or hours. */
function secondsOf(interval: string, note: Note): number | undefined {
  const spelled = interval.toLowerCase().replace(/^(hour|dai|week)ly$/, '1 $1');
  const [, amount, unit = ''] = /^(\d+(?:[.,]\d+)?) ?(?!mo)([smhdw])[a-z]*$/.exec(spelled) ?? [];
  const seconds = Number(amount?.replace(',', '.')) * (UNIT_SECONDS[unit] ?? Number.NaN);
  if (seconds > 0) return seconds;
  note(t('interval', { text: interval }));
  return undefined;
}
