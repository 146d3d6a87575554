import { clockTimeSchema, timeZoneSchema } from './common-schemas';
import { z } from './zod';

const field = z.string().min(1);

const ruleSchema = z.discriminatedUnion('when', [
  z.object({ when: z.enum(['created', 'removed']) }),
  z.object({ when: z.literal('updated'), field: field.optional() }),
  z.object({ when: z.enum(['below', 'above']), field, value: z.number() }),
  z.object({
    when: z.enum(['drops', 'rises']),
    field,
    /** At least this much; without it, by anything. */
    by: z.number().min(0).optional(),
    percent: z.boolean().optional(),
  }),
  z.object({ when: z.literal('lowest'), field }),
  z.object({ when: z.enum(['becomes', 'is', 'contains', 'lacks', 'matches']), field, text: z.string().min(1) }),
]);

const periodSchema = z.enum(['hour', 'day', 'week']);

/** Which of a watch's changes become alerts, and when they are sent. */
export const alertPolicySchema = z
  .object({
    muted: z.boolean(),
    /** Without rules, every change alerts. */
    rules: z.array(ruleSchema).max(50),
    /** `all` by default. */
    match: z.enum(['all', 'any']),
    /** The keys of the only records that may alert. */
    records: z.array(z.string()),
    digest: periodSchema,
    /** With a digest: the fields whose changes are still sent at once. */
    instantFields: z.array(field),
    cooldownSeconds: z.number().min(0),
    /** Sent even in quiet hours. */
    urgent: z.boolean(),
  })
  .partial();

/** The alert settings that hold for every watch. */
export const alertSettingsSchema = z
  .object({
    /** On by default. */
    desktop: z.boolean(),
    sound: z.boolean(),
    quietHours: z.object({ from: clockTimeSchema, to: clockTimeSchema }),
    digestTime: clockTimeSchema,
    /** For weekly digests; 0 is Sunday. */
    digestDay: z.int().min(0).max(6),
    /** The browser's own by default. */
    timeZone: timeZoneSchema,
    /** Takes broken and recovered notices in place of each watch's channels. */
    noticeChannel: z.string().min(1),
  })
  .partial();

export type Rule = z.output<typeof ruleSchema>;
export type Period = z.output<typeof periodSchema>;
export type AlertPolicy = z.output<typeof alertPolicySchema>;
export type AlertPreferences = z.output<typeof alertSettingsSchema>;
