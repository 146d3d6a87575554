import { BellRing, Hash, type LucideIcon, Mail, MessageCircle, Send, Webhook } from 'lucide-preact';
import type { t } from '@/lib/i18n/screens/channels';
import type { ChannelType, MailService } from '@/lib/model/channel';

type Key = Parameters<typeof t>[0];

export interface Input {
  property: 'url' | 'secret' | 'chatId' | 'from' | 'to';
  label: Key;
  hint?: Key;
  placeholder?: string;
  optional?: boolean;
  /** Shown as dots until the user asks. */
  masked?: boolean;
}

interface Kind {
  icon: LucideIcon;
  inputs: Input[];
  suggestUrl?: () => string;
}

export const mailServices: Record<MailService, { label: string; url: string }> = {
  resend: { label: 'Resend', url: 'https://api.resend.com/emails' },
  postmark: { label: 'Postmark', url: 'https://api.postmarkapp.com/email' },
  sendgrid: { label: 'SendGrid', url: 'https://api.sendgrid.com/v3/mail/send' },
  mailgun: { label: 'Mailgun', url: 'https://api.mailgun.net/v3/YOUR-DOMAIN/messages' },
};

/** What the form asks for each type of channel. */
export const kinds: Record<ChannelType, Kind> = {
  slack: {
    icon: Hash,
    inputs: [
      {
        property: 'url',
        label: 'chatUrl',
        hint: 'slackUrlHint',
        placeholder: 'https://hooks.slack.com/services/…',
        masked: true,
      },
    ],
  },
  discord: {
    icon: MessageCircle,
    inputs: [
      {
        property: 'url',
        label: 'chatUrl',
        hint: 'discordUrlHint',
        placeholder: 'https://discord.com/api/webhooks/…',
        masked: true,
      },
    ],
  },
  telegram: {
    icon: Send,
    inputs: [
      { property: 'secret', label: 'telegramSecret', hint: 'telegramSecretHint', masked: true },
      { property: 'chatId', label: 'chatId', hint: 'chatIdHint' },
      { property: 'url', label: 'serverUrl', hint: 'telegramUrlHint' },
    ],
    suggestUrl: () => 'https://api.telegram.org',
  },
  ntfy: {
    icon: BellRing,
    inputs: [
      { property: 'url', label: 'ntfyUrl', hint: 'ntfyUrlHint' },
      { property: 'secret', label: 'ntfySecret', optional: true, masked: true },
    ],
    suggestUrl: () => `https://ntfy.sh/fieldwatch-${crypto.randomUUID().slice(-12)}`,
  },
  email: {
    icon: Mail,
    inputs: [
      { property: 'secret', label: 'mailKey', masked: true },
      { property: 'from', label: 'from', hint: 'fromHint' },
      { property: 'to', label: 'to', hint: 'toHint' },
      { property: 'url', label: 'serverUrl', hint: 'mailUrlHint' },
    ],
    suggestUrl: () => mailServices.resend.url,
  },
  webhook: {
    icon: Webhook,
    inputs: [
      { property: 'url', label: 'webhookUrl', hint: 'webhookUrlHint', placeholder: 'https://example.org/hook' },
      { property: 'secret', label: 'webhookSecret', hint: 'webhookSecretHint', optional: true, masked: true },
    ],
  },
};
