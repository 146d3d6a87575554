import { httpUrlSchema } from './common-schemas';
import { z } from './zod';

export const channelSchema = z.object({
  id: z.string().min(1),
  type: z.enum(['webhook', 'slack', 'discord', 'ntfy', 'telegram', 'email']),
  url: httpUrlSchema.optional(),
  secret: z.string().optional(),
});

export type Channel = z.output<typeof channelSchema>;
