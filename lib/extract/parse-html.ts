import { limits } from '@/lib/model/limits';
import type { Payload } from '@/lib/model/page';
import type { Watch } from '@/lib/model/watch';
import { decode } from './decode';
import { parseMarkup } from './html-parser';
import { isRenderedMarkup, parseRendered } from './rendered-markup';
import { TreeWalk } from './skim/tree-walk';

type Decoding = Pick<Watch, 'charset' | 'render'>;

interface Markup {
  charset: string | undefined;
  text: string;
  document?: Document;
}

/** Watches on one address share a payload, and so its text and its parse. */
const shared = new WeakMap<Payload, Markup>();

export function markupOf(payload: Payload, { charset, render }: Decoding): Markup {
  const known = shared.get(payload);
  if (known && known.charset === charset) return known;
  // Rendered markup was decoded by the browser that drew it.
  const markup = { charset, text: decode(payload, render ? undefined : charset) };
  shared.set(payload, markup);
  return markup;
}

export function parseHtml(payload: Payload, decoding: Decoding): Document {
  const markup = markupOf(payload, decoding);
  markup.document ??= parse(markup.text);
  return markup.document;
}

function parse(text: string): Document {
  // The walk refuses nesting that would keep the browser's parser busy for minutes.
  if (text.length > limits.unclosedElements * '<b>'.length) new TreeWalk(text).run();
  return isRenderedMarkup(text) ? parseRendered(text) : parseMarkup(text);
}
