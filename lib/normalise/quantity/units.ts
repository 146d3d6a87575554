import { memo } from '../memo';
import { type Decimal, decimalOf } from './decimal';

export interface Unit {
  base: string;
  /** How many of the base make one of this unit. */
  factor: Decimal;
}

/** For each base: a factor, then its spellings. The name before a colon is Intl's, which knows it in every language. */
const TABLE: Record<string, string> = {
  g: `1e-6 µg μg mcg|0.001 mg мг|1 gram: g gr gramme grammes г гр|1000 kilogram: kg kgs kilo kilos кг 公斤|1e6 t tonne tonnes т
    |28.349523125 ounce: oz|453.59237 pound: lb lbs`,
  m: `1e-9 nm|1e-6 µm μm|0.001 millimeter: mm millimetres мм|0.01 centimeter: cm centimetres см|1 meter: m metre metres м
    |1000 kilometer: km kilometre kilometres км|0.0254 inch: in " ″|0.3048 foot: ft|0.9144 yard: yd|1609.344 mile: mi`,
  'm²': '1e-4 cm² cm2|1 m² m2 sqm qm м²|1e6 km² km2|1e4 hectare: ha|4046.8564224 acre:|0.09290304 ft² sqft',
  l: '0.001 milliliter: ml мл|0.01 cl|0.1 dl|1 liter: l ltr litre litres л|1000 m³ m3|3.785411784 gallon: gal',
  s: `0.001 millisecond: ms|1 second: s sec secs|60 minute: min mins|3600 hour: h hr hrs|86400 day: d tagen|604800 week: wk wks`,
  month: '1 month: mo mos mth monaten|12 year: yr yrs jahren',
  byte: `1 byte: B|1e3 kilobyte: kB KB kb ko кб|1e6 megabyte: MB mb Mo мб|1e9 gigabyte: GB gb Go гб|1e12 terabyte: TB tb To тб|1e15 PB
    |1024 kib|1048576 mib|1073741824 gib|1099511627776 tib|125 kbit|125000 Mb mbit|125e6 Gb gbit`,
  'byte/1s': '125 kbps|125000 mbps|125e6 gbps',
  'm/3600s': '1000 kph kmh|1609.344 mph',
  W: '0.001 mW|1 w watt watts|1e3 kw|1e6 MW|1e9 gw',
  Wh: '1 wh|1e3 kwh|1e6 mwh|1e9 gwh|1e12 twh',
  Hz: '1 hz|1e3 khz|1e6 mhz|1e9 ghz',
  V: '0.001 mv|1 V volt volts|1e3 kv',
  A: '0.001 mA|1 A amp amps',
  Ah: '0.001 mah|1 ah',
  Pa: '1 Pa|100 hpa mbar|1e3 kpa|1e5 bar|6894.757 psi',
  J: '1 J|1e3 kj|4184 kcal',
  '°C': '1 °c ℃ ºc',
  '°F': '1 °f ℉ ºf',
  '%': '1 % ٪ percent prozent pct|0.1 ‰',
  pack: '1 pack packs',
  box: '1 box boxes',
};

const SPELLING = /^ ?(?:[%٪‰℃℉"″]|° ?[CF]|sq\.? ?(?:ft|m)|[\p{L}\p{M}]+(?:[²³]|(?<=m)[23](?![\d.,]))?)/iu;
const PER = /^\.? ?(?:\/|per |pro |par |por )/i;

const ROWS = Object.entries(TABLE).flatMap(([base, rows]) =>
  rows.split('|').map((row) => {
    const [factor = '1', ...spellings] = row.trim().split(' ');
    return { unit: { base, factor: decimalOf(factor) }, spellings };
  }),
);
const SYMBOLS = new Map(ROWS.flatMap(({ unit, spellings }) => spellings.map((spelling) => [spelling, unit] as const)));

const namesIn = memo((locale: string): Map<string, Unit> => {
  const names = new Map<string, Unit>();
  for (const { unit, spellings } of ROWS) {
    const name = /^(.+):$/.exec(spellings[0] ?? '')?.[1];
    if (!name) continue;
    const format = new Intl.NumberFormat(locale, { style: 'unit', unit: name, unitDisplay: 'long' });
    // These counts reach every plural form.
    for (const part of [1, 2, 5, 11, 1.5].flatMap((count) => format.formatToParts(count))) {
      if (part.type === 'unit') names.set(part.value.toLowerCase(), unit);
    }
  }
  return names;
});

/** The unit with which `text` begins, and how many characters it takes. */
export function unitAt(text: string, locale = 'en'): (Unit & { length: number }) | undefined {
  const written = SPELLING.exec(text)?.[0];
  if (!written) return undefined;
  const spelling = written.replace(/[ .]/g, '');
  const lower = spelling.toLowerCase();
  // "5 in stock" and "5 To go" measure nothing.
  if (/^(?:in|to|go)$/.test(lower) && /^ \p{L}/u.test(text.slice(written.length))) return undefined;
  const unit = SYMBOLS.get(spelling) ?? SYMBOLS.get(lower) ?? namesIn(locale).get(lower) ?? namesIn('en').get(lower);
  return unit && { ...unit, length: written.length };
}

/** `/3600s` for `/h` or `per hour`; empty when `text` does not begin with a rate. */
export function rateAt(text: string, locale: string | undefined): string {
  const per = PER.exec(text)?.[0];
  const unit = per && unitAt(text.slice(per.length), locale);
  return unit ? `/${Number(unit.factor.digits) * 10 ** unit.factor.exponent}${unit.base}` : '';
}
