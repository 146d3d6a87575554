import { t } from '@/lib/i18n/validation';
import { z } from './zod';

export const httpUrlSchema = z.url({ protocol: /^https?$/, error: t('httpUrl') });

export const clockTimeSchema = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, t('clockTime'));

export const headersSchema = z
  .record(z.string(), z.string())
  .refine((headers) => accepts(() => new Headers(headers)), t('headers'));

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

/** The data as the schema reads it. Throws one line that names each bad property and what is wrong with it. */
export function parsed<Data>(schema: z.ZodType<Data>, data: unknown): Data {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const faults = result.error.issues.map(({ path, message }) =>
    path.length ? `${path.join('.')}: ${message}` : message,
  );
  throw new Error(faults.join('; '));
}
