import { Readability } from '@mozilla/readability';
import type { Row } from '@/lib/model/record';
import { visibleText } from './visible-text';

/** The title and main text of a page, one line to a paragraph. */
export function readArticle(document: Document): Row {
  const copy = document.cloneNode(true) as Document;
  const article = new Readability(copy, { serializer: (node) => visibleText(node) }).parse();
  return { title: article?.title || null, text: article?.content || null };
}
