import { t } from '@/lib/i18n/validation';
import { z } from './zod';

export const httpUrlSchema = z.url({ protocol: /^https?$/, error: t('httpUrl') });

export const clockTimeSchema = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, t('clockTime'));

export const headersSchema = z
  .record(z.string(), z.string())
  .refine((headers) => accepts(() => new Headers(headers)), t('headers'));

const moneySchema = z.object({ amount: z.string(), currency: z.string().nullable() });

export const valueSchema = z.union([z.string(), z.null(), z.number(), moneySchema, z.array(z.string())]);

export const localeSchema = z.string().refine((tag) => accepts(() => new Intl.Locale(tag)), t('locale'));

export const timeZoneSchema = z
  .string()
  .refine((timeZone) => accepts(() => new Intl.DateTimeFormat('en', { timeZone })), t('timeZone'));

/** Whether the platform's own constructor takes a value, which is the only exact test of it. */
export function accepts(construct: () => unknown): boolean {
  try {
    construct();
    return true;
  } catch {
    return false;
  }
}
