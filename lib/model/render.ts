import { z } from './zod';

const stepSchema = z.discriminatedUnion('action', [
  z.object({ action: z.literal('click'), selector: z.string().min(1) }),
  z.object({ action: z.literal('scroll'), times: z.int().min(1).max(50).default(1) }),
  z.object({
    action: z.literal('wait'),
    selector: z.string().min(1).optional(),
    seconds: z.number().positive().max(20).optional(),
  }),
]);

export const renderSchema = z.object({ steps: z.array(stepSchema).max(20).default([]) });

export type RenderStep = z.output<typeof stepSchema>;
