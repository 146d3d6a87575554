import { textMeaning } from './ages';
import { spellsNothing } from './empty';
import type { Meaning } from './reader';

/** Sorted by code unit, because a collation differs from one machine to the next. */
export function listMeaning(texts: string[], locale: string | undefined): Meaning {
  const value = texts.filter((text) => !spellsNothing(text, 'list')).sort();
  if (value.length === 0) return { value: null };
  const ageless = value.map((text) => textMeaning(text, locale).compared ?? text);
  const hasAges = ageless.some((text, index) => text !== value[index]);
  return hasAges ? { value, compared: JSON.stringify(ageless.sort()) } : { value };
}
