import { z } from './zod';

/** Which of a watch's changes become alerts, and when they are sent. */
export const alertPolicySchema = z.object({ muted: z.boolean().optional() });

/** The alert settings that hold for every watch. */
export const alertSettingsSchema = z.object({ desktop: z.boolean().optional() });

export type AlertPolicy = z.output<typeof alertPolicySchema>;
