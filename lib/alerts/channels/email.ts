import type { Channel, MailService } from '@/lib/model/channel';
import { SECOND } from '@/lib/model/time';
import { fit, titleOf } from '../message/fit';
import { basicAuthorization, jsonPost, type Post, type Service } from './service';

/** Plain text only, so that nothing from a page can be markup. */
interface Mail {
  from: string;
  to: string[];
  subject: string;
  text: string;
}

/** `Name <address>` or a bare address, as SendGrid wants it. */
function mailbox(written: string): { email: string; name?: string } {
  const [name = '', email] = written.split(/[<>]/).map((part) => part.trim());
  return email ? { email, name: name || undefined } : { email: name };
}

const forms: Record<MailService, (url: URL, mail: Mail, key: string, id: string) => Post> = {
  resend: (url, mail, key, id) =>
    jsonPost(url, mail, { ...(key && { authorization: `Bearer ${key}` }), 'idempotency-key': id }),
  postmark: (url, { from, to, subject, text }, key) =>
    jsonPost(
      url,
      { From: from, To: to.join(','), Subject: subject, TextBody: text },
      { accept: 'application/json', 'x-postmark-server-token': key },
    ),
  sendgrid: (url, { from, to, subject, text }, key) =>
    jsonPost(
      url,
      {
        personalizations: [{ to: to.map(mailbox) }],
        from: mailbox(from),
        subject,
        content: [{ type: 'text/plain', value: text }],
      },
      { authorization: `Bearer ${key}` },
    ),
  mailgun: (url, mail, key) => ({
    url,
    headers: { authorization: basicAuthorization('api', key) },
    body: new URLSearchParams({ ...mail, to: mail.to.join(',') }),
  }),
};

export function mailServiceOf({ service, url }: Channel): MailService {
  const host = URL.canParse(url ?? '') ? new URL(url ?? '').hostname : '';
  return service ?? (Object.keys(forms) as MailService[]).find((name) => host.includes(name)) ?? 'resend';
}

export const email: Service = {
  gapMs: () => SECOND / 2,
  // Resend's answer while it is still busy with an earlier try.
  passing: [409],
  post({ channel, url, alert, id, copies }) {
    const to = (channel.to ?? url.searchParams.get('to') ?? '').split(/[,;]/).map((address) => address.trim());
    const mail = {
      from: channel.from || (url.searchParams.get('from') ?? to[0] ?? ''),
      to: to.filter(Boolean),
      subject: titleOf(alert),
      text: fit(alert, { limit: 50_000, untitled: true }),
    };
    // A copy that the user asked for must not be taken for a retry.
    return forms[mailServiceOf(channel)](url, mail, channel.secret ?? '', copies ? `${id}-${copies}` : id);
  },
};
