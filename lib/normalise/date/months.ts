import { distance } from 'fastest-levenshtein';
import { memo } from '../memo';
import { anyOf, phrasesOf } from '../phrases';

/** Tried in turn when the page does not say its language, or says the wrong one. */
export const COMMON_LANGUAGES =
  'en de fr es it pt nl ru pl tr sv da nb fi cs ro hu uk el id vi ja zh zh-Hant ko ar he hi th'.split(' ');

const inOrder = (names: string): [string, number][] => phrasesOf(names).map((name, index) => [name, (index % 12) + 1]);

/** Names in daily use that Intl does not give. Russian stands in for Belarusian, Georgian and Armenian. */
const OTHER_NAMES: Record<string, [string, number][]> = {
  de: Object.entries({ jänner: 1, feber: 2, mrz: 3, maerz: 3 }),
  cs: [['čer', 6]],
  es: [['setiembre', 9]],
  vi: inOrder('một|hai|ba|tư|năm|sáu|bảy|tám|chín|mười|mười một|mười hai').map(([name, month]) => [
    `tháng ${name}`,
    month,
  ]),
  ru: inOrder(`студзеня|лютага|сакавіка|красавіка|траўня|чэрвеня|ліпеня|жніўня|верасня|кастрычніка|лістапада|снежня
    იანვარი|თებერვალი|მარტი|აპრილი|მაისი|ივნისი|ივლისი|აგვისტო|სექტემბერი|ოქტომბერი|ნოემბერი|დეკემბერი
    հունվարի|փետրվարի|մարտի|ապրիլի|մայիսի|հունիսի|հուլիսի|օգոստոսի|սեպտեմբերի|հոկտեմբերի|նոյեմբերի|դեկտեմբերի`),
};
const OTHER_LOCALES: Record<string, string[]> = { ar: ['ar-SY', 'ar-MA', 'ar-DZ'], sr: ['sr-Latn'] };

/** Stands for a month in text: a private-use character, so that patterns need not know any language. */
export const MONTH_MARK = '[\\ue001-\\ue00c]';
export const markOf = (month: number): string => String.fromCharCode(0xe000 + month);
export const monthOf = (mark: string): number => mark.charCodeAt(0) - 0xe000;

const WORD = /\p{L}[\p{L}\p{M}]*(?:\.\p{sc=Thai}[\p{L}\p{M}]*)?/gu;

function fold(name: string): string {
  return name
    .normalize('NFD')
    .replace(/[\u0300-\u036f.॰׳]/g, '')
    .replaceAll('ı', 'i');
}

function namesFrom(locale: string, calendar: string): [string, number][] {
  const styles = (['long', 'short'] as const).flatMap((month) => [{ month }, { month, day: 'numeric' as const }]);
  return styles.flatMap((style) => {
    const format = new Intl.DateTimeFormat(locale, { ...style, calendar, timeZone: 'UTC' });
    // The Persian year begins late in March.
    const offset = calendar === 'persian' ? 3 : 0;
    return Array.from({ length: 12 }, (_, index): [string, number] => {
      const name = format.formatToParts(Date.UTC(2021, index + offset, 10)).find(({ type }) => type === 'month');
      return [name?.value.toLowerCase().replace(/^(?:de |d’)/, '') ?? '', index + 1];
    });
  });
}

function onlyMonth(candidates: [string, number][]): number | undefined {
  const months = new Set(candidates.map(([, month]) => month));
  return months.size === 1 ? candidates[0]?.[1] : undefined;
}

/** For one language, the function that replaces each month's name in lower-case text with its mark. */
export const monthMarker = memo((language: string): ((text: string) => string) => {
  const names = [
    ...[language, ...(OTHER_LOCALES[language] ?? [])].flatMap((locale) => namesFrom(locale, 'gregory')),
    ...(language === 'fa' ? namesFrom(language, 'persian') : []),
    ...(OTHER_NAMES[language] ?? []),
  ].filter(([name]) => /^\p{L}\P{N}+$/u.test(name));
  const phrases = new Map(names.filter(([name]) => name.includes(' ')));
  const phrase = new RegExp(anyOf(phrases.keys()), 'g');
  const exact = new Map(names.map(([name, month]) => [fold(name), month]));
  const spellings = [...exact];

  const monthNamed = memo((written: string): number | undefined => {
    // Thai joins its word for "month" to the name, Hebrew its "in", and careless English the end of "4th".
    const word = exact.has(fold(written))
      ? fold(written)
      : fold(written).replace(/^(?:เดือน|ב|(?:st|nd|rd|th)(?=[jfmasond][a-z]{2}))/, '');
    if (exact.has(word) || word.length < (/^[а-я]/.test(word) ? 2 : 3)) return exact.get(word);
    const shortened = onlyMonth(spellings.filter(([name]) => name.startsWith(word)));
    // Many languages inflect or transliterate the names, but "match" is not March.
    if (shortened || word.length < (/[a-z]/.test(word) ? 7 : 5) || language === 'en') return shortened;
    const within = (edits: number): number | undefined =>
      onlyMonth(spellings.filter(([name]) => distance(name, word) <= edits));
    return within(1) ?? (word.length > 6 && !/[a-z]/.test(word) ? within(2) : undefined);
  });
  const marked = (name: string, month: number | undefined): string => (month ? markOf(month) : name);
  return (text) =>
    text
      .replace(phrase, (name) => marked(name, phrases.get(name)))
      .replace(WORD, (word) => marked(word, monthNamed(word)));
});
