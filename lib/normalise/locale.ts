import { memo } from './memo';

/** Chromium's Intl lacks these languages. Each is read like one that writes numbers and dates the same way. */
const STAND_INS: [RegExp, string][] = [
  [/^(?:be|ka|hy|kk|ky|tg|uz)$/i, 'ru'],
  [/^(?:is|fo|mk|sq|az|bs|lb)$/i, 'de'],
  [/^(?:eu|gl)$/i, 'es'],
  [/^(?:cy|ga|gd|mt)$/i, 'en-GB'],
];

function supported(tag: string): string | undefined {
  try {
    return Intl.NumberFormat.supportedLocalesOf(tag)[0];
  } catch {
    return undefined;
  }
}

/**
 * The tag that a page meant (`de_DE.UTF-8` and `de-DE, en` are `de-DE`), or nothing. Intl would answer for an unknown
 * language in the machine's own, and a value must not depend on the machine.
 */
export const usableLocale = memo((declared: string | undefined): string | undefined => {
  const tag = /^[a-z]+(?:-[a-z\d]+)*/i.exec(declared?.trim().replaceAll('_', '-') ?? '')?.[0];
  if (!tag) return undefined;
  const language = languageOf(tag);
  return supported(tag) ?? supported(language) ?? STAND_INS.find(([languages]) => languages.test(language))?.[1];
});

export function languageOf(locale: string): string {
  return locale.split('-', 1)[0] ?? locale;
}

/** Only a region that the tag states: `en` is not taken for the United States. */
export const regionOf = memo((locale: string): string | undefined => new Intl.Locale(locale).region);
