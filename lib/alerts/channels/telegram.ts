import { SECOND } from '@/lib/model/time';
import { fit } from '../fit';
import { jsonPost, type Service, withoutMentions } from './service';

export const telegram: Service = {
  gapMs: SECOND,
  gone: [],
  post({ channel: { secret, chatId }, url, alert }) {
    const path = url.pathname.replace(/\/+$/, '');
    if (/\/bot[^/]+$/.test(path)) url.pathname = `${path}/sendMessage`;
    else if (secret && !/\/sendMessage$/i.test(path)) url.pathname = `${path}/bot${secret}/sendMessage`;
    // With no parse mode the text is shown as it is, but Telegram still finds mentions in it.
    return jsonPost(url, {
      chat_id: chatId || (url.searchParams.get('chat_id') ?? undefined),
      text: fit(alert, { limit: 4096, escape: withoutMentions }),
      link_preview_options: { is_disabled: true },
    });
  },
};
