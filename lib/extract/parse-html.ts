import { limits } from '@/lib/model/limits';
import type { Payload } from '@/lib/model/page';
import type { Watch } from '@/lib/model/watch';
import { asUtf8 } from './decode';
import { parseMarkup } from './html-parser';
import { isRenderedMarkup, parseRendered } from './rendered-markup';
import { TreeWalk } from './skim/tree-walk';

type Decoding = Pick<Watch, 'charset' | 'render'>;

/** Watches on one address share a payload, and so its parse. */
const parsed = new WeakMap<Payload, { charset: string | undefined; document: Document }>();

export function markupOf(payload: Payload, { charset, render }: Decoding): Uint8Array {
  // Rendered markup was decoded by the browser that drew it.
  return asUtf8(payload, render ? undefined : charset);
}

export function parseHtml(payload: Payload, decoding: Decoding): Document {
  const known = parsed.get(payload);
  if (known && known.charset === decoding.charset) return known.document;
  const bytes = markupOf(payload, decoding);
  // The walk refuses nesting that would keep the browser's parser busy for minutes.
  if (bytes.length > limits.unclosedElements * '<b>'.length) new TreeWalk(bytes).run();
  const text = new TextDecoder().decode(bytes);
  const document = isRenderedMarkup(text) ? parseRendered(text) : parseMarkup(text);
  parsed.set(payload, { charset: decoding.charset, document });
  return document;
}
