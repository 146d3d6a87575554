import type { Payload } from '@/lib/model/page';
import type { Watch } from '@/lib/model/watch';
import { decode } from './decode';
import { isRenderedMarkup, parseRendered } from './rendered-markup';

/** Watches on one address share a payload, and so its parse. */
const parsed = new WeakMap<Payload, { charset: string | undefined; document: Document }>();

export function parseHtml(payload: Payload, { charset, render }: Pick<Watch, 'charset' | 'render'>): Document {
  const known = parsed.get(payload);
  if (known && known.charset === charset) return known.document;
  // Rendered markup was decoded by the browser that drew it.
  const document = parseMarkup(decode(payload, render ? undefined : charset));
  parsed.set(payload, { charset, document });
  return document;
}

function parseMarkup(markup: string): Document {
  return isRenderedMarkup(markup) ? parseRendered(markup) : new DOMParser().parseFromString(markup, 'text/html');
}
