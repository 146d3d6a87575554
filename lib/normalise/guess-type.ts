import type { FieldType } from '@/lib/model/field';
import { cleanText } from './text';

/** The type that a cell's text appears to have. */
export function guessType(text: string, _locale?: string): FieldType {
  const clean = cleanText(text);
  if (/^https?:\/\/\S+$/.test(clean)) return 'url';
  if (/^\p{Sc} ?\d[\d., ]*$|^\d[\d., ]*\p{Sc}$/u.test(clean)) return 'money';
  if (/^\d{4}-\d\d-\d\d|^\d\d?[./]\d\d?[./]\d{4}$/.test(clean)) return 'date';
  return /^-?\d[\d,]*(?:\.\d+)?%?$/.test(clean) ? 'number' : 'text';
}
