import { languageOf, regionOf } from '../locale';
import { anyOf, phrasesOf, WORD_END, WORD_START } from '../phrases';

/** Signs and names that mean one currency wherever they are written. Case does not count. */
const CERTAIN: Record<string, string> = {
  EUR: '€|eur|euro|euros|евро|ευρώ',
  USD: 'us$|us $|$us|$ us|u$s|u$d|usd|u.s.|美元',
  GBP: 'gbp',
  CAD: 'ca$|ca $|c$|c $|can$|cdn$|cad$|$ca|$ ca',
  AUD: 'au$|au $|a$|aud$',
  NZD: 'nz$|nz $',
  HKD: 'hk$',
  SGD: 's$|sg$',
  TWD: 'nt$',
  MXN: 'mx$|mex$',
  BRL: 'r$|reais',
  DOP: 'rd$',
  JPY: '円|jp¥|yen',
  CNY: 'cn¥|rmb|yuan',
  KRW: '₩|원',
  INR: '₹',
  RUB: '₽|rub',
  UAH: '₴|грн',
  PLN: 'zł|zl|pln',
  CZK: 'kč|kc|czk',
  HUF: 'ft|huf',
  RON: 'ron',
  BGN: 'лв',
  RSD: 'дин|din|dinara',
  TRY: '₺|tl',
  ILS: '₪|ש"ח|ש״ח',
  THB: '฿|บาท|baht',
  VND: '₫|đ|vnđ|vnd',
  IDR: 'rp',
  MYR: 'rm',
  PHP: '₱',
  NGN: '₦',
  KZT: '₸|тг',
  GEL: '₾',
  AZN: '₼',
  AMD: '֏',
  BDT: '৳',
  GHS: '₵',
  CRC: '₡',
  PYG: '₲',
  KES: 'ksh',
  PEN: 's/',
  CHF: 'chf|sfr',
  SEK: 'sek',
  NOK: 'nok',
  DKK: 'dkk',
  AED: 'د.إ',
  SAR: 'ر.س',
  EGP: 'e£|ج.م',
  KWD: 'د.ك',
};

/**
 * Signs that several currencies share, with the regions and languages that settle them. `*` settles it anywhere else.
 * Where nothing does, the sign is kept as written, and compared as the first currency.
 */
const SHARED: Record<string, string> = {
  '$|dollar|dollars': `US:USD CA:CAD AU:AUD NZ:NZD SG:SGD HK:HKD TW:TWD MX:MXN AR:ARS CL:CLP CO:COP UY:UYU EC:USD PR:USD SV:USD`,
  '£': '*:GBP EG:EGP',
  '¥': 'ja:JPY JP:JPY zh:CNY CN:CNY',
  元: 'CN:CNY TW:TWD HK:HKD',
  'kr|kronor|kroner': 'SE:SEK NO:NOK DK:DKK IS:ISK sv:SEK nb:NOK nn:NOK no:NOK da:DKK is:ISK',
  'rs|₨': 'IN:INR PK:PKR LK:LKR NP:NPR hi:INR ur:PKR',
  'руб|рублей|рубля|р': 'RU:RUB BY:BYN be:BYN ru:RUB',
  lei: '*:RON MD:MDL',
  fr: 'CH:CHF LI:CHF',
  r: 'ZA:ZAR',
  'ریال|ريال|﷼': 'IR:IRR SA:SAR QA:QAR OM:OMR fa:IRR',
};
/** Money, but without a code of its own. */
const UNCODED = phrasesOf('تومان|btc|kn|pesos');

function bySpelling<Meant>(entries: [spellings: string, meant: Meant][]): Map<string, Meant> {
  return new Map(entries.flatMap(([spellings, meant]) => phrasesOf(spellings).map((sign) => [sign, meant] as const)));
}

const certain = bySpelling(Object.entries(CERTAIN).map(([code, signs]) => [signs, code]));
const shared = bySpelling<Record<string, string>>(
  Object.entries(SHARED).map(([signs, places]) => [
    signs,
    Object.fromEntries(places.split(' ').map((place) => place.split(':'))),
  ]),
);
const CODES = new Set(Intl.supportedValuesOf('currency'));

const NAMED = `${anyOf([...certain.keys(), ...shared.keys(), ...UNCODED])}|[a-z]{3}`;
const ENDING = new RegExp(`(?:${WORD_START}(${NAMED})|(\\p{Sc}))\\.?:? ?[-+]?$`, 'iu');
const BEGINNING = new RegExp(`^(?:[.,] ?[-–—]{1,2}|:-)? ?(?:(${NAMED})${WORD_END}|(\\p{Sc}))`, 'iu');

export interface Currency {
  /** The ISO 4217 code where it can be told, else the sign as written. */
  shown: string;
  /** `$5` and `USD 5` are one price even where the page does not say whose dollar it means. */
  likely: string;
  isShared?: boolean;
}

export function currencyOf(sign: string, locale: string | undefined): Currency | undefined {
  const lower = sign.toLowerCase();
  const code = certain.get(lower) ?? (CODES.has(sign) ? sign : undefined);
  if (code) return { shown: code, likely: code };
  const places = shared.get(lower);
  if (!places) return /^\p{Sc}$/u.test(sign) || UNCODED.includes(lower) ? { shown: sign, likely: lower } : undefined;
  const local = (locale && (places[regionOf(locale) ?? ''] ?? places[languageOf(locale)])) ?? places['*'];
  return { shown: local ?? sign, likely: local ?? Object.values(places)[0] ?? sign, isShared: true };
}

export type Marked = Currency & { length: number };

function marked(match: RegExpExecArray | null, locale: string | undefined): Marked | undefined {
  const currency = match && currencyOf(match[1] ?? match[2] ?? '', locale);
  return currency ? { ...currency, length: match[0].length } : undefined;
}

export const currencyEnding = (text: string, locale?: string): Marked | undefined => marked(ENDING.exec(text), locale);
export const currencyBeginning = (text: string, locale?: string): Marked | undefined =>
  marked(BEGINNING.exec(text), locale);
