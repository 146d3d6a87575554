import { Webhook } from 'standardwebhooks';
import { SECOND } from '@/lib/model/time';
import { jsonPost, type Service } from './service';

/** Receivers' libraries decode a secret as base64, with or without its prefix. Any other is a key as written. */
function signerOf(secret: string): Webhook {
  try {
    return new Webhook(secret);
  } catch {
    return new Webhook(new TextEncoder().encode(secret), { format: 'raw' });
  }
}

export const webhook: Service = {
  gone: [410],
  post({ channel: { secret }, url, alert: { type, at, data }, id, now }) {
    const payload = { type, timestamp: new Date(at).toISOString(), data };
    return jsonPost(url, payload, {
      'webhook-id': id,
      // The time of this attempt, since receivers refuse a signature that is minutes old.
      'webhook-timestamp': String(Math.floor(now / SECOND)),
      ...(secret && { 'webhook-signature': signerOf(secret).sign(id, new Date(now), JSON.stringify(payload)) }),
    });
  },
};
