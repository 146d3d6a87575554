import { COMMON_LANGUAGES } from './date/months';
import { agePattern } from './date/relative';
import { wordingOf } from './date/relative-wording';
import { languageOf } from './locale';
import { memo } from './memo';
import { anyOf } from './phrases';
import type { Meaning } from './reader';

/** Every age holds one of these few words, and looking for them is far quicker than looking for an age. */
const hintOf = memo((locale: string): RegExp => {
  // Most text is English and has no age, and need not wait for Intl.
  if (languageOf(locale) === 'en') return /ago|yesterday|today|last |just now/i;
  const { frames, named } = wordingOf(locale);
  const markers = frames.filter(({ direction }) => direction < 0).map(({ opening, closing }) => closing || opening);
  const names = [...named].filter(([, [count]]) => count <= 0).map(([name]) => name);
  return new RegExp(anyOf([...markers, ...names]).replaceAll('’', "['’]"), 'i');
});

/** Spares a page in English or without a language the cost of learning all the others. */
const FOREIGN_HINT =
  /\b(?:vor|il y a|hace|há|för|acum|před) (?:\d|ein|un|um)|\d \S+ (?:fa|atrás|geleden|temu|önce|siden|sitten|назад|тому|lalu|trước)|\d.{1,3}[前전]/i;

/** The languages in which the text may hold an age. Sites often leave a template's `lang="en"` in place. */
export function languagesFor(text: string, locale: string | undefined): string[] {
  if (locale && !locale.startsWith('en')) return [locale, 'en'];
  return FOREIGN_HINT.test(text) ? COMMON_LANGUAGES : ['en'];
}

/** Text as a value. It is compared on one line, and without past ages, which change as time passes. */
export function textMeaning(value: string, locale: string | undefined): Meaning {
  let compared = value;
  for (const language of languagesFor(value, locale)) {
    if (hintOf(language).test(compared)) compared = compared.replace(agePattern(language), '');
  }
  if (compared === value && !value.includes('\n')) return { value };
  return { value, compared: compared.replace(/\s+/g, ' ').trim() };
}
