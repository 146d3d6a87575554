import { valueSchema } from '@/lib/model/common-schemas';
import { fieldSchema } from '@/lib/model/field';
import { limits } from '@/lib/model/limits';
import { z } from '@/lib/model/zod';
import type { Proposal, Sample } from '../protocol';

const MOST_FIELDS = 200;
const MOST_ROWS = 1000;

const fields = z.array(fieldSchema).max(MOST_FIELDS);
const preset = z.enum(['product', 'article', 'page']);
const raw = z.record(z.string(), z.union([z.string(), z.array(z.string()), z.null()]));
const values = z.record(z.string(), valueSchema);

export const sampleSchema: z.ZodType<Sample> = z.object({
  url: z.string(),
  locale: z.string(),
  fields,
  content: z.union([
    z.object({ rows: z.array(raw).max(MOST_ROWS) }),
    z.object({ preset, html: z.string().max(limits.responseBytes) }),
  ]),
});

/** Strict, so that an address, an id or a channel is refused and not merely passed over. */
export const proposalSchema: z.ZodType<Proposal> = z.strictObject({
  watch: z.strictObject({
    name: z.string().max(300),
    preset: preset.optional(),
    item: z.string().optional(),
    fields,
    key: z.array(z.string()).optional(),
    pages: z.strictObject({ next: z.string(), max: z.number().optional() }).optional(),
    everySeconds: z.number(),
  }),
  edits: z.boolean(),
  renamed: z.record(z.string(), z.string()),
  frameUrl: z.string().optional(),
  below: z.object({ field: z.string(), value: z.number() }).optional(),
  seen: z.object({ records: z.array(z.object({ values, raw })).max(MOST_ROWS), total: z.number() }),
  regardless: z.boolean(),
});

export const trackingSchema = z.object({ field: z.string(), tracked: z.boolean() });
