import { t } from '@/lib/i18n/alerts';
import { SECOND } from '@/lib/model/time';
import { needsSetUp } from '../channels/secrets';
import { basicAuthorization, type Sending } from '../channels/service';
import { services } from '../channels/services';
import { readReply, type SendResult } from './reply';

const TIMEOUT_SECONDS = 20;
const REPLY_CHARACTERS = 8000;

function requestOf(sending: Sending): Request {
  const { url, headers: own = {}, body } = services[sending.channel.type].post(sending);
  const headers = new Headers(sending.channel.headers);
  // `fetch` refuses an address with a user and password in it.
  if (url.username || url.password) {
    headers.set(
      'authorization',
      basicAuthorization(decodeURIComponent(url.username), decodeURIComponent(url.password)),
    );
    Object.assign(url, { username: '', password: '' });
  }
  for (const [name, value] of Object.entries(own)) headers.set(name, value);
  return new Request(url, { method: 'POST', headers, body, credentials: 'omit', redirect: 'manual' });
}

/** The status has already settled the matter, so a body that is endless or breaks off is simply left. */
async function beginningOf(response: Response): Promise<string> {
  let text = '';
  try {
    if (response.ok) await response.body?.cancel();
    else {
      for await (const part of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
        text += part;
        if (text.length > REPLY_CHARACTERS) break;
      }
    }
    return text;
  } catch {
    return text;
  }
}

/** One attempt. It never throws, and nothing in its result holds a secret. */
export async function send(
  sending: Omit<Sending, 'url'>,
  hasAccess: (url: string) => Promise<boolean>,
): Promise<SendResult> {
  const { channel } = sending;
  if (!channel.url || needsSetUp(channel)) return { outcome: 'retry', problem: t('needsSetUp') };
  const url = new URL(channel.url);
  const { host } = url;
  if (!(await hasAccess(channel.url))) return { outcome: 'retry', problem: t('needsAccess', { host }) };
  let request: Request;
  try {
    request = requestOf({ ...sending, url });
  } catch {
    // The browser's own message would quote the secret that it choked on.
    return { outcome: 'refused', problem: t('badRequest') };
  }
  const signal = AbortSignal.timeout(TIMEOUT_SECONDS * SECOND);
  const response = await fetch(request, { signal }).catch(() => undefined);
  if (!response) {
    return {
      outcome: 'retry',
      problem: t(signal.aborted ? 'timedOut' : 'unreachable', { host, seconds: TIMEOUT_SECONDS }),
    };
  }
  const { status, headers } = response;
  return readReply({ status, headers, body: await beginningOf(response) }, channel, host, Date.now());
}
