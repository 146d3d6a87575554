import { Readability } from '@mozilla/readability';
import type { Row } from '@/lib/model/record';
import { visibleText } from './visible-text';

const FURNITURE = `nav, aside, footer, dialog, button, body > header, [role="navigation"], [role="complementary"],
  [role="banner"], [role="contentinfo"], [role="dialog"], [role="search"], [role="timer"], script, style, template`;
const NOISE_NAME =
  /(?:^|[\s_-])(?:ads?|advert\w*|sponsor\w*|promo|share|sharing|social|related|recommend\w*|trending|popular|most-read|comments?|newsletter|sidebar|breadcrumbs?|ticker|(?:cookie|consent)[_-](?:banner|bar|notice))(?:$|[\s_-])/i;
const COUNTER = /^\W*\d[\d.,]*[kKM]? (?:views?|likes?|shares?|comments?|reads?)\W*$/i;
const MAIN = 'main, [role="main"]';
const HEADING = 'h1';

const lengthOf = (element: Element): number => visibleText(element).length;

/** Layouts also name the content after what stands beside it (`has-sidebar`), so the bulk of a page always stays. */
function isNoise(element: Element, bulk: number): boolean {
  const isComments = /^comments?\b/i.test(element.id);
  // A policy's section may well have the id "sharing" or "advertising".
  const names = element.matches('section, h2, h3') ? element.className : `${element.className} ${element.id}`;
  if (!isComments && !NOISE_NAME.test(names)) return false;
  const holdsContent = element.matches(`${MAIN}, article`) || element.querySelector(`${MAIN}, ${HEADING}`);
  return !holdsContent && (isComments || lengthOf(element) < bulk);
}

function removeFurniture(body: Element): void {
  for (const element of body.querySelectorAll(FURNITURE)) {
    if (!element.querySelector(MAIN)) element.remove();
  }
  const bulk = lengthOf(body) / 2;
  for (const element of body.querySelectorAll('[class], [id]')) {
    if (element.isConnected && isNoise(element, bulk)) element.remove();
  }
  for (const element of body.querySelectorAll('span, a, small, p, div')) {
    if (element.childElementCount <= 1 && COUNTER.test(element.textContent)) element.remove();
  }
}

/** The element that the page itself marks as its article. Unlike a guess by score, it never shifts between versions. */
function markedArticle(body: Element): Element | undefined {
  const candidates = [
    body.querySelectorAll('[itemprop="articleBody"]'),
    body.querySelectorAll(`article:has(${HEADING})`),
    body.querySelectorAll('article'),
  ];
  const article = candidates.find((found) => found.length === 1)?.[0];
  return article && lengthOf(article) * 4 > lengthOf(body.querySelector(MAIN) ?? body) ? article : undefined;
}

function guessedText(copy: Document): string {
  const main = copy.querySelector(MAIN);
  const whole = visibleText(main ?? copy.body);
  // Readability keeps the best-scoring block, and could drop other sections of a page that is all content.
  if (main) return whole;
  return new Readability(copy, { serializer: (node) => visibleText(node) }).parse()?.content || whole;
}

/** The title and main text of a page, one line to a paragraph. The document is left as it was. */
export function readArticle(document: Document): Row {
  if (!document.body) return { title: null, text: null };
  const copy = document.cloneNode(true) as Document;
  removeFurniture(copy.body);
  const article = markedArticle(copy.body);
  const heading = (article ?? copy.querySelector(MAIN))?.querySelector(HEADING) ?? copy.querySelector(HEADING);
  const title = (heading && visibleText(heading)) || document.title;
  heading?.remove();
  const text = article ? visibleText(article) : guessedText(copy);
  return text ? { title: title || null, text } : { title: null, text: null };
}
