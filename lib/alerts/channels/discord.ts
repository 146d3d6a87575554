import { fit } from '../message/fit';
import { jsonPost, type Service, withoutMentions } from './service';

const SUPPRESS_EMBEDS = 1 << 2;

/** Inline marks anywhere, and at the start of a line those of a heading or a list. */
const withoutMarkdown = (text: string): string =>
  text
    .replace(/[\\*_~`|[\]<>]/g, '\\$&')
    .replace(/^[#-]/, '\\$&')
    .replace(/^(\d+)\. /, '$1\\. ');

export const discord: Service = {
  gone: [404],
  post({ url, alert }) {
    // Without it, Discord answers 204 even for a message that it did not save.
    url.searchParams.set('wait', 'true');
    return jsonPost(url, {
      content: fit(alert, {
        limit: 2000,
        escape: (text) => withoutMarkdown(withoutMentions(text)),
        link: (link) => `<${link}>`,
      }),
      allowed_mentions: { parse: [] },
      flags: SUPPRESS_EMBEDS,
    });
  },
};
