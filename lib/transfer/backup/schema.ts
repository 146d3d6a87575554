import { channelSchema } from '@/lib/model/channel';
import { valueSchema } from '@/lib/model/common-schemas';
import { settingsSchema } from '@/lib/model/settings';
import { z } from '@/lib/model/zod';

const byName = <Schema extends z.ZodType>(schema: Schema): z.ZodRecord<z.ZodString, Schema> =>
  z.record(z.string(), schema);
const time = z.number().min(0).max(8.64e15);
const ofWatch = z.object({ watchId: z.string() });

const change = ofWatch.extend({
  id: z.string(),
  recordKey: z.string(),
  type: z.enum(['created', 'updated', 'removed']),
  diff: byName(z.object({ from: valueSchema, to: valueSchema })),
  values: byName(valueSchema),
  raw: byName(z.object({})),
  detectedAt: z.iso.datetime(),
});
const record = z.object({
  key: z.string(),
  readings: byName(z.object({ value: valueSchema })),
  hash: z.string(),
  misses: z.number(),
});
const run = ofWatch.extend({ firstAt: time, at: time, outcome: z.string(), notices: z.array(z.object({})) });

/** Checks the parts of a stored watch that keys and screens rely on. The rest passes through as it was written. */
export const bundleSchema = z.object({
  watch: z.object({ id: z.string(), revision: z.number(), createdAt: time }),
  state: ofWatch.extend({
    nextDue: time.optional(),
    lastRun: run.optional(),
    freshness: z.object({}),
    counters: byName(z.number()),
  }),
  log: z.array(ofWatch.extend({ seq: z.int(), at: time, changes: z.array(change) })),
  records: z.array(ofWatch.extend({ index: z.int(), records: z.array(record) })),
  memory: z.array(ofWatch.extend({ part: z.string() })),
  runs: z.array(run),
  checkpoints: z.array(
    ofWatch.extend({ at: time, records: z.array(z.object({ key: z.string(), values: byName(valueSchema) })) }),
  ),
  evidence: z.array(ofWatch.extend({ at: time, url: z.string(), sha256: z.string(), pinned: z.boolean() })),
  ruleMemory: z.array(ofWatch),
  marks: z.array(ofWatch.extend({ recordKey: z.string(), mark: z.string() })),
});

const identified = z.looseObject({ id: z.string() });
const chosenRecord = z.looseObject({ watchId: z.string(), recordKey: z.string() });

export const manifestSchema = z.object({
  madeAt: z.iso.datetime(),
  watches: z.int(),
  settings: settingsSchema,
  channels: z.array(channelSchema),
  groups: z.array(z.looseObject({ name: z.string(), rules: z.array(identified), revision: z.number() })),
  linkDecisions: z.array(identified.extend({ records: z.tuple([chosenRecord, chosenRecord]) })),
});
