import { t } from '@/lib/i18n/validation';
import { localeSchema } from './common-schemas';
import { z } from './zod';

export const fieldSchema = z.object({
  name: z
    .string()
    .min(1, t('fieldName'))
    // Values are kept in plain objects by field name.
    .refine((name) => !(name in Object.prototype), t('reservedName')),
  selector: z.string().trim().min(1),
  attribute: z.string().min(1).optional(),
  type: z.enum(['text', 'number', 'money', 'date', 'enum', 'list', 'url']).default('text'),
  tracked: z.boolean().default(true),
  role: z.enum(['title', 'brand', 'sku', 'gtin', 'price']).optional(),
  /** Read the selector on the row's detail page, not in the row. */
  detail: z.boolean().optional(),
  /** Join the text of every match, one to a line, where the default is the first match alone. */
  all: z.boolean().optional(),
  /** Selectors of child elements to leave out. */
  exclude: z.array(z.string().min(1)).optional(),
  /** Keeps the first group of this pattern, or its whole match. */
  pattern: z.string().min(1).optional(),
  /** Patterns whose matches are dropped from the text. */
  ignore: z.array(z.string().min(1)).optional(),
  /** For an enum: each spelling, and the word it stands for. */
  vocabulary: z.record(z.string(), z.string()).optional(),
  locale: localeSchema.optional(),
  required: z.boolean().optional(),
  min: z.number().optional(),
  max: z.number().optional(),
  /** For a date: how many seconds old it may be. */
  maxAge: z.number().positive().optional(),
  /** Absence is normal: wait until it appears. */
  mayBeAbsent: z.boolean().optional(),
  /** The user pointed at this field, so it is never taken for a clock. */
  clicked: z.boolean().optional(),
});

export type Field = z.output<typeof fieldSchema>;
export type FieldInput = z.input<typeof fieldSchema>;
export type FieldType = Field['type'];
