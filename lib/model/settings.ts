import { alertSettingsSchema } from './alert-policy';
import { z } from './zod';

/** Every setting is optional in a file; `defaultSettings` fills the rest. */
export const settingsSchema = z
  .object({
    hostGapMs: z.number().min(0).max(600_000),
    evidenceDays: z.number().min(0),
    evidenceMegabytes: z.number().min(0),
    /** 0 keeps changes for good. */
    historyDays: z.number().min(0),
    /** 0 makes no scheduled backups. */
    backupEveryDays: z.number().min(0),
    alerts: alertSettingsSchema,
  })
  .partial();

export type Settings = Required<z.output<typeof settingsSchema>>;
