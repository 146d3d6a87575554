import { Readability } from '@mozilla/readability';
import type { Row } from '@/lib/model/record';
import { visibleText } from './visible-text';

const FURNITURE = `nav, aside, footer, dialog, button, body > header, [role="navigation"], [role="complementary"],
  [role="banner"], [role="contentinfo"], [role="dialog"], [role="search"], [role="timer"], script, style, template`;
const NOISE_NAME =
  /(?:^|[\s_-])(?:ads?|advert\w*|sponsor\w*|promo|share|sharing|social|related|recommend\w*|trending|popular|most-read|comments?|newsletter|sidebar|breadcrumbs?|views|view-count|likes|ticker|(?:cookie|consent)[_-](?:banner|bar|notice))(?:$|[\s_-])/i;
const MAIN = 'main, [role="main"]';
const HEADING = 'h1';

const lengthOf = (element: Element): number => visibleText(element).length;

/** Layouts also name the content after what stands beside it (`has-sidebar`), so the bulk of a page always stays. */
function removeFurniture(body: Element): void {
  for (const element of body.querySelectorAll(FURNITURE)) {
    if (!element.querySelector(MAIN)) element.remove();
  }
  const bulk = lengthOf(body) / 2;
  for (const element of body.querySelectorAll('[class], [id]')) {
    if (!element.isConnected || !NOISE_NAME.test(`${element.getAttribute('class')} ${element.id}`)) continue;
    const holdsContent = element.matches(`${MAIN}, article, h2, h3`) || element.querySelector(`${MAIN}, ${HEADING}`);
    // A policy's section may well have the id "sharing" or "advertising".
    const isSection =
      !NOISE_NAME.test(element.getAttribute('class') ?? '') &&
      element.localName === 'section' &&
      !/comment/i.test(element.id);
    if (!holdsContent && !isSection && (lengthOf(element) < bulk || /comment/i.test(element.id))) element.remove();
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
