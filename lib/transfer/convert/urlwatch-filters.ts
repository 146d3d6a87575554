import { RE2JS } from 're2js';
import { XPATH_PREFIX } from '@/lib/extract/select';
import { t } from '@/lib/i18n/conversion';
import { isObject } from '@/lib/model/json';
import { literal } from './css-to-xpath';
import type { Note } from './entries';
import { convertJq } from './jq';
import { convertPattern, linesWith } from './patterns';
import { chainXPaths, convertExclusions, convertSelector, type ForeignSelector, toXPath } from './selectors';
import { splitOutsideBrackets } from './split';
import { type Reading, type Refinement, sourceOf, wholeOf } from './whole-page';

interface Filter {
  name: string;
  /** The scalar, or the option that a scalar stands for. */
  argument: string;
  options: Record<string, unknown>;
}

/** These only lay text out or digest it, which changes nothing of when it differs. */
const PRESENTATION =
  /^(html2text|pdf2text|strip|striplines|beautify|format-json|(pretty|format)-xml|sha\w+sum|hexdump|absolute_links|csv2text|reverse)$/;
const MARKUP = /(?<!\?P?)<[a-z/]|"/i;
const MAIN_OPTIONS = ['selector', 'path', 're', 'pattern', 'query', 'id', 'class', 'tag', 'style', 'text'];

export function convertFilters(given: unknown, url: string, note: Note): Reading {
  const filters = listOf(given);
  const has = (name: string): boolean => filters.some((filter) => filter.name === name);
  if (has('ocr')) throw new Error(t('picture'));
  const selecting = filters.filter((filter) => selectorOf(filter));
  const refinement = refinementOf(
    filters.filter((filter) => !selecting.includes(filter) && filter.name !== 'jq'),
    note,
  );

  if (has('jq')) {
    if (selecting.length > 0) throw new Error(t('mixedFilters'));
    const programs = filters.filter(({ name }) => name === 'jq').map(({ argument }) => argument);
    const { item, fields } = convertJq(programs.join(' | '));
    return { source: 'json', item, fields: fields.map((field) => ({ ...field, ...refinement })) };
  }
  if (selecting.length > 0) return selectionOf(selecting, refinement, note);
  return wholeOf(has('pdf2text') ? 'pdf' : has('format-json') ? 'json' : sourceOf(url), refinement);
}

function listOf(given: unknown): Filter[] {
  const items = typeof given === 'string' ? splitOutsideBrackets(given, ',') : [given ?? []].flat();
  return items.filter(Boolean).map((item: unknown) => {
    const [name = '', value] = isObject(item) ? (Object.entries(item)[0] ?? []) : String(item).split(/:(.*)/s);
    const options = isObject(value) ? value : {};
    const argument = isObject(value) ? value[MAIN_OPTIONS.find((option) => option in value) ?? ''] : value;
    return { name, argument: String(argument ?? ''), options };
  });
}

function selectorOf({ name, argument }: Filter): ForeignSelector | undefined {
  if (name === 'css' || name === 'xpath') return { language: name, text: argument };
  const [, attribute] = /^element-by-(id|class|style|tag)$/.exec(name) ?? [];
  if (!attribute) return undefined;
  if (attribute === 'tag') return { language: 'css', text: argument };
  // The whole attribute is compared, so one class among several is no match.
  if (/["\\\n]/.test(argument)) return { language: 'xpath', text: `//*[@${attribute}=${literal(argument)}]` };
  return { language: 'css', text: `[${attribute}="${argument}"]` };
}

function selectionOf(filters: Filter[], refinement: Refinement, note: Note): Reading {
  const dialect = { xml: filters.some(({ options }) => options.method === 'xml'), foldCase: true };
  const excluded: ForeignSelector[] = [];
  const steps = filters.map((filter) => {
    const selector = selectorOf(filter) as ForeignSelector;
    const { exclude, skip, maxitems, sort } = filter.options;
    if (typeof exclude === 'string') excluded.push({ ...selector, text: exclude });
    if (sort) note(t('option', { option: 'sort' }));
    return { selector, slice: sliceOf(Number(skip ?? 0), Number(maxitems ?? 0)) };
  });
  const [only] = steps;
  const selector =
    only && steps.length === 1 && !only.slice
      ? convertSelector(only.selector, dialect)
      : XPATH_PREFIX +
        steps.reduce((outer, { selector, slice }) => {
          const path = outer ? chainXPaths(outer, toXPath(selector, dialect)) : toXPath(selector, dialect);
          return slice ? `(${path})${slice}` : path;
        }, '');
  const exclude = convertExclusions(excluded, note, dialect);
  return {
    source: dialect.xml ? 'xml' : 'html',
    fields: [{ name: t('textField'), selector, all: true, exclude, ...refinement }],
  };
}

function sliceOf(skip: number, most: number): string {
  return (skip > 0 ? `[position() > ${skip}]` : '') + (most > 0 ? `[position() <= ${most}]` : '');
}

function refinementOf(filters: Filter[], note: Note): Refinement {
  const ignore: string[] = [];
  let kept: string | undefined;
  let isText = false;
  for (const { name, argument, options } of filters) {
    isText ||= name.endsWith('2text');
    const pattern = (): string | undefined =>
      convertPattern(isPlainText(name, options) ? RE2JS.quote(argument) : argument, '', note);
    if (PRESENTATION.test(name)) continue;
    if (name === 'shellpipe' || name === 'execute') note(t('commandLeftOut', { filter: name }));
    else if (!isText && MARKUP.test(argument)) note(t('markupFilter', { filter: name }));
    else if (name === 'grepi' || name === 'delete_lines_containing') ignore.push(...some(pattern()).map(linesWith));
    else if (name === 're.sub' && !options.repl) ignore.push(...some(pattern()));
    else if (!kept && (name === 'grep' || name === 'keep_lines_containing')) kept = some(pattern()).map(linesWith)[0];
    else if (!kept && name === 're.findall') kept = some(pattern()).map((found) => `(${found})`)[0];
    else note(t('filter', { filter: name }));
  }
  // Lines that are waited for are often not there yet.
  return { ignore: ignore.length > 0 ? ignore : undefined, pattern: kept, mayBeAbsent: kept ? true : undefined };
}

const isPlainText = (name: string, options: object): boolean => name.endsWith('_containing') && !('re' in options);
const some = (pattern: string | undefined): string[] => (pattern ? [pattern] : []);
