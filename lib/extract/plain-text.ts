import type { Payload } from '@/lib/model/page';
import type { Watch } from '@/lib/model/watch';

const NOT_A_PAGE = /^(?:text\/(?:plain|csv|markdown|calendar|xml)|application\/(?:json|xml|rss\+xml|atom\+xml))\b/i;
const WHOLE_TEXT = /^(?::scope|body|pre|body > pre)$/;

/** Servers mislabel HTML, so a response counts as plain text only when nothing but its whole text is asked for. */
export function isPlainText(
  { contentType }: Payload,
  { preset, item, fields }: Pick<Watch, 'preset' | 'item' | 'fields'>,
): boolean {
  const asksForText = preset ? preset === 'page' : !item && fields.every(({ selector }) => WHOLE_TEXT.test(selector));
  return asksForText && NOT_A_PAGE.test(contentType ?? '');
}

/** The document that a browser would show for a text file. */
export function showPlainText(text: string): Document {
  const page = document.implementation.createHTMLDocument('');
  const block = page.body.appendChild(page.createElement('pre'));
  for (const line of text.split('\n')) block.append(line, page.createElement('br'));
  return page;
}
