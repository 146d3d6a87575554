import { t } from '@/lib/i18n/screens/channels';
import { type Channel, channelSchema } from '@/lib/model/channel';
import { kinds } from './channel-kinds';

export type Problems = Partial<Record<keyof Channel, string>>;

export function headerLines(headers: Channel['headers'] = {}): string {
  return Object.entries(headers)
    .map(([name, value]) => `${name}: ${value}`)
    .join('\n');
}

/** A line with no colon gets an empty name, which the schema refuses. */
function parseHeaders(text: string): Channel['headers'] {
  const lines = text.split('\n').filter((line) => line.trim());
  const pairs = lines.map((line) => {
    const colon = line.indexOf(':');
    return [line.slice(0, Math.max(0, colon)).trim(), line.slice(colon + 1).trim()];
  });
  return pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
}

function problemsOf(draft: Channel): Problems {
  const problems: Problems = {};
  const { type, url = '' } = draft;
  for (const { path, message } of channelSchema.safeParse(draft).error?.issues ?? []) {
    problems[path[0] as keyof Channel] = path[0] === 'headers' ? t('badHeaders') : message;
  }
  const inAddress = { secret: /\/bot\d/.test(url), chatId: /[?&]chat_id=/.test(url) };
  for (const { property, optional } of kinds[type].inputs) {
    const value = String(draft[property] ?? '').trim();
    const givenElsewhere = type === 'telegram' && inAddress[property as keyof typeof inAddress];
    if (!value && !optional && !givenElsewhere) problems[property] = t('required');
    else if ((property === 'from' || property === 'to') && !/\S@\S/.test(value)) problems[property] = t('badAddress');
  }
  if (problems.url) return problems;
  if (type === 'ntfy' && !/\/[\w-]{1,64}\/?$/.test(new URL(url).pathname)) problems.url = t('badTopic');
  if (type === 'email' && url.includes('YOUR-DOMAIN')) problems.url = t('yourDomain');
  return problems;
}

/** The channel that the form describes, or what is wrong with it. */
export function finishDraft(draft: Channel, headers: string): { channel?: Channel; problems: Problems } {
  const { incomplete, ...entered } = draft;
  const name = draft.name?.trim() || t(draft.type);
  const whole = { ...entered, name, url: draft.url?.trim(), headers: parseHeaders(headers) };
  const problems = problemsOf(whole);
  return { problems, channel: Object.keys(problems).length > 0 ? undefined : channelSchema.parse(whole) };
}

export function newSigningSecret(): string {
  return `whsec_${btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(32))))}`;
}
