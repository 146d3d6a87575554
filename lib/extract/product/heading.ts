import { cleanText } from '@/lib/normalise/text';
import { branchOf, looksHidden } from './regions';

function wordsOf(text: string): string[] {
  return (
    text.toLowerCase().match(/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]|[^\P{L}\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]+|\d+/gu) ?? []
  );
}

/** From 0 to 1: how well a name agrees with the page's title, which usually adds the shop's name and a slogan. */
export function titleLikeness(name: string, titles: string[]): number {
  const words = new Set(wordsOf(name));
  const likenesses = titles.map((title) => {
    const titleWords = new Set(wordsOf(title));
    const shared = [...words].filter((word) => titleWords.has(word)).length;
    return shared && (0.6 * shared) / words.size + (0.4 * shared) / titleWords.size;
  });
  return Math.max(0, ...likenesses);
}

/** The element that shows the product's name. Logos are often an `h1` too. */
export function findHeading(document: Document, titles: string[]): Element | undefined {
  const candidates = document.body?.querySelectorAll(
    'h1, h2, h3, [itemprop="name"], [class*="title" i], [class*="name" i], [id*="title" i], [id*="name" i]',
  );
  let best: { element: Element; score: number } | undefined;
  for (const element of candidates ?? []) {
    if (element.childElementCount > 8) continue;
    const text = cleanText(element.textContent);
    if (!text || text.length > 300) continue;
    const rank = element.localName === 'h1' ? 0.45 : element.localName === 'h2' ? 0.1 : 0;
    const likeness = titleLikeness(text, titles) + rank;
    if (likeness < 0.45 || (best && likeness <= best.score)) continue;
    const isElsewhere = element.closest('nav, footer, [class*="breadcrumb" i], [class*="logo" i], [id*="logo" i]');
    const score = likeness - (isElsewhere ? 0.6 : 0) - (branchOf(element, undefined).some(looksHidden) ? 0.3 : 0);
    if (!best || score > best.score) best = { element, score };
  }
  return best?.element;
}
