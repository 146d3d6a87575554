import { SECOND } from '@/lib/model/time';
import { fit } from '../message/fit';
import { jsonPost, type Service, withoutMentions } from './service';

const entities = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

export const slack: Service = {
  gapMs: () => SECOND,
  gone: [404, 410],
  post: ({ url, alert }) =>
    jsonPost(url, {
      text: fit(alert, {
        limit: 4000,
        escape: (text) => entities(withoutMentions(text)),
        link: (link) => `<${entities(link)}>`,
      }),
      mrkdwn: false,
      unfurl_links: false,
      unfurl_media: false,
    }),
};
