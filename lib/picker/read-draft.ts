import { selectElements } from '@/lib/extract/select';
import { t } from '@/lib/i18n/screens/picker';
import { messageOf } from '@/lib/model/failure';
import { limits } from '@/lib/model/limits';
import type { Row } from '@/lib/model/record';
import { type Draft, planOf, presetOf } from './draft';
import { isOnPage } from './matches';
import type { Sample } from './protocol';
import { readShownRow } from './shown';

const ROWS_AT_ONCE = 20;
const ROWS_SAMPLED = 500;

/** What a draft finds on the page as it stands. */
export interface Found {
  /** The rows of a list. */
  items: Element[];
  /** The first few, read at once so that the panel need not wait for their values. */
  rows: Row[];
  /** Why it cannot be saved as it is. */
  problem?: string | undefined;
}

export function readDraft(draft: Draft): Found {
  const { item, fields } = planOf(draft);
  try {
    const items = item === undefined ? [] : selectElements(draft.page, item);
    return {
      items,
      rows: rowsOf(draft, items, ROWS_AT_ONCE),
      problem: problemOf(
        fields.map(({ name }) => name.trim()),
        items,
      ),
    };
  } catch (error) {
    return { items: [], rows: [], problem: messageOf(error) };
  }
}

export function sampleOfDraft(draft: Draft, { items }: Pick<Found, 'items'>): Sample {
  const { baseURI, documentElement } = draft.page;
  const preset = presetOf(draft);
  return {
    url: baseURI,
    locale: documentElement.lang,
    fields: planOf(draft).fields,
    content: preset ? { preset, html: documentElement.outerHTML } : { rows: rowsOf(draft, items, ROWS_SAMPLED) },
  };
}

function rowsOf(draft: Draft, items: Element[], most: number): Row[] {
  const { item, fields } = planOf(draft);
  const scopes = item === undefined ? [draft.page] : items.slice(0, most);
  return scopes.map((scope) => readShownRow(scope, fields.filter(isOnPage)));
}

function problemOf(names: string[], items: Element[]): string | undefined {
  if (names.includes('')) return t('nameMissing');
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated) return t('nameRepeated', { name: repeated });
  return items.length > limits.recordsPerWatch ? t('tooManyRows', { most: limits.recordsPerWatch }) : undefined;
}
