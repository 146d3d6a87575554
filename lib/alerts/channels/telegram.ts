import type { Channel } from '@/lib/model/channel';
import { SECOND } from '@/lib/model/time';
import { fit } from '../message/fit';
import { jsonPost, type Service, withoutMentions } from './service';

function chatOf({ chatId, url = '' }: Channel): string | number | undefined {
  return chatId || (new URLSearchParams(url.split('?')[1]).get('chat_id') ?? undefined);
}

export const telegram: Service = {
  // Groups and channels, whose ids start with a sign, take twenty messages a minute.
  gapMs: (channel) => (/^[-@]/.test(String(chatOf(channel))) ? 3 * SECOND : SECOND),
  post({ channel, url, alert }) {
    const { secret } = channel;
    const path = url.pathname.replace(/\/+$/, '');
    if (/\/bot[^/]+$/.test(path)) url.pathname = `${path}/sendMessage`;
    else if (secret && !/\/sendMessage$/i.test(path)) url.pathname = `${path}/bot${secret}/sendMessage`;
    // With no parse mode the text is shown as it is, but Telegram still finds mentions in it.
    return jsonPost(url, {
      chat_id: chatOf(channel),
      text: fit(alert, { limit: 4096, escape: withoutMentions }),
      link_preview_options: { is_disabled: true },
    });
  },
};
