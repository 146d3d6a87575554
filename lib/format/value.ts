import { t } from '@/lib/i18n/values';
import type { FieldType } from '@/lib/model/field';
import { isMoney, type Money, type Value } from '@/lib/model/record';

const formatters = new Map<string, Intl.NumberFormat>();

function formatMoney({ amount, currency }: Money): string {
  const code = currency && /^[A-Z]{3}$/.test(currency) ? currency : undefined;
  const decimals = amount.split('.')[1]?.length ?? 0;
  const digits = Math.min(20, decimals === 1 ? 2 : decimals);
  const key = `${code}${digits}`;
  const formatter =
    formatters.get(key) ??
    new Intl.NumberFormat(undefined, {
      ...(code && { style: 'currency', currency: code }),
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    });
  formatters.set(key, formatter);
  const text = formatter.format(amount as Intl.StringNumericLiteral);
  if (code || !currency) return text;
  return /\p{L}$/u.test(currency) ? `${text} ${currency}` : text.replace(/(?=\p{Nd})/u, () => currency);
}

function formatDate(iso: string): string {
  const date = new Date(iso);
  if (iso.length < 10 || Number.isNaN(date.getTime())) return iso;
  // A date without a time is the same day everywhere.
  const options = iso.includes('T') ? ({ timeStyle: 'short' } as const) : { timeZone: 'UTC' };
  return date.toLocaleString(undefined, { dateStyle: 'medium', ...options });
}

/** A value as a person would write it. */
export function formatValue(value: Value | undefined, type?: FieldType): string {
  if (value === null || value === undefined) return t('empty');
  if (Array.isArray(value)) return value.join(', ');
  if (isMoney(value)) return formatMoney(value);
  if (typeof value === 'number') return value.toLocaleString(undefined, { maximumFractionDigits: 20 });
  if (type === 'enum') return value.replaceAll('_', ' ');
  return type === 'date' ? formatDate(value) : value;
}

/** "Unit price" for `unitPrice` or `unit_price`. */
export function fieldLabel(name: string): string {
  if (/^(sku|gtin|url|id)$/.test(name)) return name.toUpperCase();
  const spaced = name.includes(' ')
    ? name
    : name.replaceAll('_', ' ').replace(/(?<=\p{Ll})\p{Lu}(?=\p{Ll})/gu, (letter) => ` ${letter.toLowerCase()}`);
  return spaced.charAt(0).toUpperCase() + spaced.slice(1);
}

export function keyLabel(names: string[]): string {
  return names.map(fieldLabel).join(' + ');
}
