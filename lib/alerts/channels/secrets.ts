import type { Channel } from '@/lib/model/channel';

/** A long run of letters with a digit in it, as hook services put in their addresses. */
const TOKEN = /^(?=.*\d)[\w:%.~-]{16,}$/;

/** Whether knowing the address is enough to post to the channel. */
function addressIsSecret({ type, url }: Channel): boolean {
  if (!url) return false;
  if (type !== 'webhook' && type !== 'email') return true;
  const { username, password, search, pathname, hostname } = new URL(url);
  if (username || password || search) return true;
  if (type === 'email') return false;
  const isChatHook = /(^|\.)(slack|discord|discordapp)\.com$/.test(hostname);
  return isChatHook || pathname.split('/').some((part) => TOKEN.test(part));
}

/** The channel as an export holds it by default. If anything had to go, it imports as needing set-up. */
export function withoutSecrets(channel: Channel): Channel {
  const { secret, headers = {}, url, ...open } = channel;
  const hidesAddress = addressIsSecret(channel);
  const lostSomething = hidesAddress || Boolean(secret) || Object.keys(headers).length > 0;
  return { ...open, ...(url && !hidesAddress && { url }), ...(lostSomething && { incomplete: true }) };
}

export function needsSetUp({ url, incomplete }: Channel): boolean {
  return !url || incomplete === true;
}

/** Services quote the request in their errors, so their words pass through this before they are kept or shown. */
export function redact(text: string, channel: Channel): string {
  const { username, password, pathname, searchParams } = new URL(channel.url ?? 'http://localhost');
  const inAddress = [username, password, ...pathname.split('/'), ...searchParams.values()];
  return [channel.secret, ...Object.values(channel.headers ?? {}), ...(addressIsSecret(channel) ? inAddress : [])]
    .flatMap((secret = '') => [secret, encodeURIComponent(secret), ...secret.split(/^whsec_|^bot|[\s:]/)])
    .filter((secret) => secret.length >= 4)
    .sort((a, b) => b.length - a.length)
    .reduce(
      (safe, secret) => safe.replaceAll(secret, '•••'),
      text.replace(/\b(Basic|Bearer) [\w+/=.-]{8,}/g, '$1 •••'),
    );
}
