import type { MachineNumber } from '@/lib/model/record';
import { anyOf, phrasesOf, wordsPattern } from './phrases';
import { type Amount, amountsIn } from './quantity/amounts';
import { type Currency, currencyOf } from './quantity/currencies';
import { decimalOf, decimalText } from './quantity/decimal';
import { RANGE_GAP } from './quantity/numerals';
import { rateAt } from './quantity/units';
import type { Meaning, Reader } from './reader';

const FREE_WORDS = anyOf(
  phrasesOf(`free|free of charge|for free|no charge|no cost|gratis|grátis|gratuit|gratuite|gratuito|gratuita|offert|offerte
    kostenlos|kostenfrei|umsonst|ilmainen|maksuton|zdarma|zadarmo|za darmo|bezpłatnie|bezpłatny|darmowa|darmowy|ingyenes
    besplatno|ücretsiz|bedava|бесплатно|безкоштовно|безплатно|δωρεάν|חינם|مجاني|مجانا|مجاناً|رایگان|मुफ़्त|मुफ्त|ฟรี|miễn phí
    無料|免费|免費|무료`),
);
/** "Free", "Free entry" and "Entrée gratuite", but not "Call for a free quote" or "Toll-free". */
const FREE = new RegExp(
  `^\\P{L}*(?:(?!no[nt]? |nicht |pas )\\p{L}+:? |送料|入場)?${FREE_WORDS}(?: (?!quot|estim|trial)\\p{L}+){0,2}[^\\p{L}\\d]*$`,
  'iu',
);
const NOW = new RegExp(
  `${wordsPattern('now|now only|sale price|jetzt|jetzt nur|maintenant|ahora|agora|ora|nu|teraz|nyní').source}:? ?$`,
  'iu',
);
/** The numbers in such a text are a threshold, a telephone number or a smallest order. */
const NO_PRICE = new RegExp(`^${FREE_WORDS} (?:shipping|delivery|versand) (?:on|over|from|for|with|above|ab) `, 'iu');
const ON_REQUEST =
  wordsPattern(`call|contact|on request|request|enquire|inquire|anfrage|sur demande|consultar|consulte|richiesta
  aanvraag|na dotaz|zapytaj|запросу|уточняйте|звоните`);
const PLAIN = /^([$€£]?)(0|[1-9]\d{0,14}|[1-9]\d{0,2}(?:,\d{3}){1,4}(?=\.))(?:\.(\d\d))?$/;
const MONTH_AND_YEAR =
  /\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}[.,]? (?:\d\d?,? )?(?:19|20)\d\d\b/i;
const LONGEST_FREE = 40;

/** Nothing costs the same in every currency. */
function comparedForm(amount: string, currency: Currency | undefined): string {
  return currency && amount !== '0' ? `${amount} ${currency.likely}` : amount;
}

function money(amount: string, currency: Currency | undefined, compared = comparedForm(amount, currency)): Meaning {
  return { value: { amount, currency: currency?.shown ?? null }, compared };
}

function opensRange({ after }: Amount): boolean {
  const gap = /^(\D{1,6}?)\p{Sc}? ?\d/u.exec(after)?.[1];
  return gap !== undefined && RANGE_GAP.test(gap);
}

/** The amounts that are prices: those with a currency or in a range with one, else the first with cents, else the first. */
function pricesAmong(amounts: Amount[]): Amount[] {
  const prices = amounts.flatMap((amount, index) => {
    const [previous, next] = [amounts[index - 1], amounts[index + 1]];
    const partner = (opensRange(amount) && next) || (previous && opensRange(previous) ? previous : undefined);
    const currency = amount.currency ?? partner?.currency;
    return currency ? [{ ...amount, currency }] : [];
  });
  const [first, second] = amounts;
  if (prices.length || !first) return prices;
  if (!second || !/^[-/:]\d/.test(first.after)) {
    return opensRange(first) ? amounts.slice(0, 2) : [amounts.find(({ hasCents }) => hasCents) ?? first];
  }
  // Joined numbers without a currency are a telephone number or a date, unless they rise and stand alone.
  const isRange = opensRange(first) && !first.before && !second.after && Number(first.amount) < Number(second.amount);
  return isRange ? [first, second] : [];
}

export function machineMoney({ digits, currency }: MachineNumber, locale: string | undefined): Meaning {
  const known = currency ? (currencyOf(currency, locale) ?? currencyOf(currency.toUpperCase(), locale)) : undefined;
  return money(decimalText(decimalOf(digits)), known ?? (currency ? { shown: currency, likely: currency } : undefined));
}

export function moneyReader(locale: string | undefined): Reader {
  return (text) => {
    const [, sign, grouped, cents = ''] = PLAIN.exec(text) ?? [];
    const whole = grouped?.replaceAll(',', '');
    if (whole) {
      const fraction = cents.replace(/0+$/, '');
      return money(fraction ? `${whole}.${fraction}` : whole, sign ? currencyOf(sign, locale) : undefined);
    }
    if (text.length < LONGEST_FREE && FREE.test(text)) return money('0', undefined);
    const prices = pricesAmong(amountsIn(text, locale));
    if (NO_PRICE.test(text) || (!prices[0]?.currency && (ON_REQUEST.test(text) || MONTH_AND_YEAR.test(text))))
      return undefined;
    const current = prices.find(({ amount, before }) => amount !== '0' && NOW.test(before)) ?? prices[0];
    // Every price in the text is compared, or `$20 $15` could become `$20 $12` unnoticed.
    const forms = prices.map(({ amount, currency, after }) => comparedForm(amount, currency) + rateAt(after, locale));
    return current && money(current.amount, current.currency, [...new Set(forms)].join(', '));
  };
}
