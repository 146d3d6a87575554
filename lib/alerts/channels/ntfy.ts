import { fit, safeLink, titleOf } from '../message/fit';
import { jsonPost, type Service } from './service';

/** The message may have 4,096 bytes and the whole body twice that, so it is measured as JSON writes it. */
const bytesAsJson = (text: string): number => new TextEncoder().encode(JSON.stringify(text)).length;

export const ntfy: Service = {
  post({ channel: { secret }, url, alert }) {
    // JSON goes to the server's root, with the topic inside it.
    const path = url.pathname.split('/').filter(Boolean);
    const topic = path.pop();
    url.pathname = ['', ...path, ''].join('/');
    const message = fit(alert, { limit: 4096, size: bytesAsJson, untitled: true });
    return jsonPost(
      url,
      { topic, title: titleOf(alert), message, click: alert.link && safeLink(alert.link) },
      secret ? { authorization: `Bearer ${secret}` } : {},
    );
  },
};
