import { t } from '@/lib/i18n/conversion';
import type { Settings, WatchEntry } from './changedetection-schema';
import { type Note, withDistinctNames } from './entries';
import { convertJq, convertJsonPath, type JsonRecipe } from './jq';
import { convertTextOrPattern, linesWith } from './patterns';
import { convertEach, convertExclusions, guessLanguage, selectsFeedEntries } from './selectors';
import { type Reading, type Refinement, sourceOf, wholeOf } from './whole-page';

const JSON_FILTER = /^(json|jq|jqraw):(.*)$/s;

/** What a watch reads. Its tags and the global settings add filters to its own. */
export function readingOf(
  entry: WatchEntry & { url: string },
  tags: WatchEntry[],
  application: Settings['application'],
  note: Note,
): Reading {
  if (entry.processor === 'restock_diff') return { preset: 'product' };
  if (entry.processor?.startsWith('image')) throw new Error(t('picture'));
  const gathered = (list: 'include_filters' | 'subtractive_selectors' | 'ignore_text' | 'extract_text'): string[] => [
    ...new Set([entry, ...tags].flatMap((holder) => holder[list])),
  ];
  const filters = gathered('include_filters').concat(entry.css_filter?.trim() || []);
  const source = sourceOf(entry.url, entry.content_type);
  const textual = refinementOf(
    [...gathered('ignore_text'), ...application.global_ignore_text],
    gathered('extract_text'),
    note,
  );

  if (filters.some((filter) => JSON_FILTER.test(filter))) {
    const { item, fields } = jsonRecipeOf(filters);
    const embedded = entry.content_type?.includes('html') ? 'script[type="application/ld+json"]' : undefined;
    return { source: 'json', embedded, item, fields: fields.map((field) => ({ ...field, ...textual })) };
  }
  const selectors = filters.map(guessLanguage);
  const subtracted = [...gathered('subtractive_selectors'), ...application.global_subtractive_selectors];
  const dialect = { xml: source === 'feed' || source === 'xml' };
  const refinement = { ...textual, exclude: convertExclusions(subtracted.map(guessLanguage), note, dialect) };
  const isFeed = selectors.length > 0 && selectors.every(selectsFeedEntries);
  if (isFeed || selectors.length === 0) return wholeOf(isFeed ? 'feed' : source, refinement);
  const fields = convertEach(selectors, note, dialect).map(({ selector }) => ({
    name: t('textField'),
    selector,
    all: true,
    ...refinement,
  }));
  return { source: dialect.xml ? 'xml' : 'html', fields: withDistinctNames(fields) };
}

function jsonRecipeOf(filters: string[]): JsonRecipe {
  const recipes = filters.map((filter): JsonRecipe => {
    const [, language, program = ''] = JSON_FILTER.exec(filter) ?? [];
    if (!language) throw new Error(t('mixedFilters'));
    if (language !== 'json') return convertJq(program);
    return { fields: [{ name: t('valueField'), selector: convertJsonPath(program.trim()), all: true }] };
  });
  if (recipes.length === 1) return recipes[0] as JsonRecipe;
  // One watch has one list, so beside other filters each column of a list is read as a whole.
  const columns = recipes.flatMap(({ item = '$', fields }) =>
    fields.map((field) => ({ ...field, selector: item + field.selector.slice(1) })),
  );
  return { fields: withDistinctNames(columns) };
}

function refinementOf(ignored: string[], extracted: string[], note: Note): Refinement {
  const convert = (texts: string[]): string[] => texts.flatMap((text) => convertTextOrPattern(text, note) ?? []);
  const ignore = convert(ignored).map(linesWith);
  const pattern = convert(extracted).join('|');
  return { ...(ignore.length > 0 && { ignore }), ...(pattern && { pattern, mayBeAbsent: true }) };
}
