import { CronPattern } from 'croner';
import { t } from '@/lib/i18n/validation';
import { alertPolicySchema } from './alert-policy';
import { accepts, clockTimeSchema, headersSchema, httpUrlSchema, localeSchema, timeZoneSchema } from './common-schemas';
import { fieldSchema } from './field';
import { limits } from './limits';
import { renderSchema } from './render';
import { withSuppliedFields } from './supplied-fields';
import { z } from './zod';

const requestSchema = z
  .object({
    method: z.enum(['GET', 'POST']).default('GET'),
    headers: headersSchema.optional(),
    body: z.string().optional(),
    timeoutSeconds: z.number().min(1).max(limits.requestSeconds).optional(),
  })
  .refine(({ method, body }) => method === 'POST' || body === undefined, t('bodyNeedsPost'));

const pagesSchema = z
  .object({
    /** Selects the link to the next page. */
    next: z.string().min(1).optional(),
    /** The address of the second and later pages, with `{page}` for the number. */
    pattern: z.string().includes('{page}', t('pagePattern')).optional(),
    /** The number in the second page's address, and how much it grows by: 20 and 20 for an offset. */
    start: z.int().min(0).optional(),
    step: z.int().min(1).optional(),
    /** Read only this many pages. Without it, a list longer than the limit is refused. */
    max: z.int().min(1).max(limits.pagesPerList).optional(),
  })
  .refine(({ next, pattern }) => (next === undefined) !== (pattern === undefined), t('pagesMethod'));

const activeHoursSchema = z.object({
  from: clockTimeSchema,
  to: clockTimeSchema,
  /** 0 is Sunday. */
  days: z.array(z.int().min(0).max(6)).min(1).optional(),
});

const shape = z.object({
  id: z
    .string()
    .min(1)
    .default(() => crypto.randomUUID()),
  name: z.string().trim().optional(),
  url: httpUrlSchema,
  source: z.enum(['html', 'json', 'feed', 'pdf', 'xml']).default('html'),
  preset: z.enum(['product', 'article', 'page']).optional(),
  item: z.string().trim().min(1).optional(),
  fields: z.array(fieldSchema).default([]),
  key: z.array(z.string()).min(1).optional(),
  /** For a `json` source: selects the element of an HTML page that holds the JSON. */
  embedded: z.string().min(1).optional(),
  /** `false` fails the check where a moved selector would have been repaired. */
  repair: z.boolean().optional(),
  locale: localeSchema.optional(),
  charset: z
    .string()
    .refine((label) => accepts(() => new TextDecoder(label)), t('charset'))
    .optional(),
  request: requestSchema.optional(),
  render: renderSchema.optional(),
  pages: pagesSchema.optional(),
  /** `link` names the field that holds the address of each row's own page. */
  detail: z.object({ link: z.string() }).optional(),
  sitemap: httpUrlSchema.optional(),
  everySeconds: z
    .number()
    .min(limits.shortestIntervalSeconds, t('interval', { seconds: limits.shortestIntervalSeconds }))
    .default(3600),
  cron: z
    .string()
    .refine((pattern) => pattern.trim().split(/\s+/).length <= 5 && accepts(() => new CronPattern(pattern)), t('cron'))
    .optional(),
  activeHours: activeHoursSchema.optional(),
  /** For `cron` and `activeHours`; the browser's own by default. */
  timeZone: timeZoneSchema.optional(),
  missLimit: z.int().min(1).default(3),
  paused: z.boolean().default(false),
  channels: z.array(z.string()).default([]),
  alerts: alertPolicySchema.optional(),
  group: z.string().trim().min(1).optional(),
  tags: z.array(z.string().trim().min(1)).default([]),
});

export const watchSchema = shape
  .transform((watch) => ({
    ...watch,
    name: watch.name || new URL(watch.url).host,
    fields: withSuppliedFields(watch, watch.fields),
  }))
  .superRefine(({ fields, key = [], detail }, context) => {
    const refuse = (path: string, message: string): void => context.addIssue({ code: 'custom', path: [path], message });
    const names = fields.map((field) => field.name);
    if (names.length === 0) refuse('fields', t('noFields'));
    const repeated = names.find((name, index) => names.indexOf(name) !== index);
    if (repeated) refuse('fields', t('repeatedField', { name: repeated }));
    for (const name of key) if (!names.includes(name)) refuse('key', t('unknownField', { name }));
    if (detail && !names.includes(detail.link)) refuse('detail', t('unknownField', { name: detail.link }));
    if (!detail && fields.some((field) => field.detail)) refuse('detail', t('detailMissing'));
  });

export type Watch = z.output<typeof watchSchema>;
export type WatchInput = z.input<typeof watchSchema>;

/** What to read from a page: all that extraction needs to know of a watch. */
export type Recipe = Pick<Watch, 'item' | 'fields'>;

export interface StoredWatch extends Watch {
  /** Raised by every edit, so that a check that began before the edit is not committed. */
  revision: number;
  createdAt: number;
}
