import { t } from '@/lib/i18n/conversion';
import { type Channel, channelSchema } from '@/lib/model/channel';
import type { Note } from './entries';

type Destination = Omit<Channel, 'id'>;

/** The services of Apprise, whose addresses changedetection.io uses, that we have a channel for. */
function destinationOf(scheme: string, rest: string): Destination | undefined {
  const path = rest.replace(/\?.*/, '').replace(/\/$/, '');
  const parts = path.replace(/^[^/]*@/, '').split('/');
  const protocol = scheme.endsWith('s') ? 'https' : 'http';
  if (scheme === 'discord') return { type: 'discord', url: `https://discord.com/api/webhooks/${parts.join('/')}` };
  if (scheme === 'slack' && /^T\w+$/.test(parts[0] ?? '')) {
    return { type: 'slack', url: `https://hooks.slack.com/services/${parts.slice(0, 3).join('/')}` };
  }
  if (scheme === 'tgram' && parts[1]) {
    const url = `https://api.telegram.org/bot${parts[0]?.replace(/^bot/, '')}/sendMessage`;
    return { type: 'telegram', url, chatId: parts[1] };
  }
  if (/^ntfys?$/.test(scheme) && parts.length <= 2) {
    return { type: 'ntfy', url: parts.length === 1 ? `https://ntfy.sh/${path}` : `${protocol}://${path}` };
  }
  return /^(json|post)s?$/.test(scheme) ? { type: 'webhook', url: `${protocol}://${rest}` } : undefined;
}

/** Gathers one channel for each distinct address. */
export function appriseChannels(): { idsFor(addresses: string[], note: Note): string[]; all(): Channel[] } {
  const byAddress = new Map<string, Channel>();
  function idOf(address: string, note: Note): string[] {
    const [, scheme = '?', rest = ''] = /^([\w+-]+):\/\/(.*)$/.exec(address) ?? [];
    const destination = destinationOf(scheme.toLowerCase(), rest);
    const id = `${destination?.type}-${byAddress.size + 1}`;
    const channel = byAddress.get(address) ?? channelSchema.safeParse({ id, ...destination }).data;
    if (!channel) {
      note(t('notification', { service: scheme }));
      return [];
    }
    byAddress.set(address, channel);
    return [channel.id];
  }
  return {
    idsFor: (addresses, note) => [...new Set(addresses)].flatMap((address) => idOf(address, note)),
    all: () => [...byAddress.values()],
  };
}
