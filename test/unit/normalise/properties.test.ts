import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isMoney } from '@/lib/model/record';
import { read, valueIn } from './read';

const options = { seed: 1, numRuns: 300 };
const locales = fc.constantFrom('en', 'en-IN', 'de', 'de-CH', 'fr', 'pt-BR', 'ar-EG', 'fa', 'hi', 'ja', 'ru', 'sv');
const pieces = `1 07 250 2026 1.5 , . - / : $ € kr kg % March am ago hours Free N/A ß İ e\u0301 \u200b ? & = # %2f utm_x ٣`;
const messyText = fc.oneof(
  fc.array(fc.constantFrom(' ', '\n', ...pieces.split(' ')), { maxLength: 8 }).map((parts) => parts.join('')),
  fc.string({ unit: 'binary' }),
);

/** A value as extraction would hand it over again. */
function asCell(value) {
  if (typeof value === 'number') return { digits: String(value) };
  return isMoney(value) ? { digits: value.amount, currency: value.currency ?? undefined } : value;
}

test.each(['text', 'number', 'money', 'date', 'enum', 'list', 'url'])('normalising a %s twice equals once', (type) =>
  fc.assert(
    fc.asyncProperty(messyText, locales, async (text, locale) => {
      const once = await valueIn(type, text, locale);
      expect(await valueIn(type, asCell(once), locale)).toEqual(once);
    }),
    options,
  ),
);

test('an amount is read back from any locale’s way of writing it', () =>
  fc.assert(
    fc.asyncProperty(fc.integer({ min: -1e9, max: 1e9 }), locales, async (cents, locale) => {
      const amount = cents / 100;
      const euros = amount.toLocaleString(locale, { style: 'currency', currency: 'EUR' });
      expect(await valueIn('money', euros, locale)).toEqual({ amount: String(amount), currency: 'EUR' });
      expect(await valueIn('number', amount.toLocaleString(locale), locale)).toBe(amount);
    }),
    options,
  ));

test('a day is read back from any locale’s way of writing it', () => {
  const days = fc.date({ min: new Date('2000-01-01'), max: new Date('2040-01-01'), noInvalidDate: true });
  return fc.assert(
    fc.asyncProperty(days, locales, fc.constantFrom('medium', 'long', 'full'), async (day, locale, dateStyle) => {
      const written = day.toLocaleDateString(locale, { dateStyle, timeZone: 'UTC' });
      expect(await valueIn('date', written, locale), written).toBe(day.toISOString().slice(0, 10));
    }),
    options,
  );
});

test('the order of a list never matters', () =>
  fc.assert(
    fc.asyncProperty(fc.array(messyText), async (texts) => {
      const [forwards, backwards] = [await read('list', texts), await read('list', texts.toReversed())];
      expect({ ...forwards, raw: null }).toEqual({ ...backwards, raw: null });
    }),
    options,
  ));
