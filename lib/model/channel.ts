import { headersSchema, httpUrlSchema } from './common-schemas';
import { z } from './zod';

export const channelSchema = z.object({
  id: z.string().min(1),
  type: z.enum(['webhook', 'slack', 'discord', 'ntfy', 'telegram', 'email']),
  name: z.string().trim().optional(),
  url: httpUrlSchema.optional(),
  /** A webhook's signing secret, an ntfy access token, a Telegram bot token or a mail service's key. */
  secret: z.string().trim().optional(),
  headers: headersSchema.optional(),
  /** Telegram's chat, unless the address has a `chat_id`. */
  chatId: z.union([z.string().trim(), z.int()]).optional(),
  /** The form of a mail request, where the address does not tell it. */
  service: z.enum(['resend', 'postmark', 'sendgrid', 'mailgun']).optional(),
  from: z.string().trim().optional(),
  /** Mail addresses, separated by commas. */
  to: z.string().trim().optional(),
  /** An export left this channel's secrets out, so nothing is sent until the user has entered them again. */
  incomplete: z.boolean().optional(),
});

export type Channel = z.output<typeof channelSchema>;
export type ChannelType = Channel['type'];
export type MailService = NonNullable<Channel['service']>;
