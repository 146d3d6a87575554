import { wordsPattern } from '@/lib/normalise/phrases';
import { cleanText } from '@/lib/normalise/text';
import type { PageFacts } from './claim';
import { branchOf, isAsideItself, looksHidden } from './regions';

/** A piece of text that a shopper sees about the main product. */
export interface Snippet {
  text: string;
  element: Element;
  /** How many characters of such text lie between the heading and it; negative before the heading. */
  offset: number;
}

/** A long description between the name and the price does not put them far apart. */
const LONGEST_COUNTED = 150;
const LONGEST_CARD = 400;
const LINK = 'a[href]:not([href^="#"], [href^="javascript"])';
const NAME = ':is(h2, h3, h4, h5)';
const BUTTON_INPUT = /^(?:submit|button|image)$/i;
const OTHER_PRODUCTS =
  wordsPattern(`related|similar|recommended|also like|also bought|also viewed|might like|bought together
  recently viewed|more from|more like this|other products|goes well with|complete the look|ähnliche|kauften auch|auch gefallen
  empfehlungen|similaires|aimerez aussi|produits associés|relacionados|similares|también te|correlati|simili|gerelateerde
  vergelijkbare|podobne|podobné|související|похожие|рекомендуем|関連商品|おすすめ|相關商品|相关商品|推薦商品`);

const firstClassOf = (element: Element): string | undefined => element.getAttribute('class')?.trim().split(' ', 1)[0];

const hasLinkedName = (card: Element): boolean => card.querySelector(`${LINK} ${NAME}, ${NAME} ${LINK}`) !== null;

/** One of a row of like elements, each with a linked picture and a number or a linked name and a price: a teaser for another product. */
function isCard(element: Element): boolean {
  const isTeaser = (card: Element | null): boolean =>
    card?.localName === element.localName &&
    card.firstElementChild !== null &&
    firstClassOf(card) === firstClassOf(element) &&
    (card.querySelector(`${LINK} img`) !== null || (hasLinkedName(card) && /\p{Sc}/u.test(card.textContent))) &&
    /\d/.test(card.textContent) &&
    cleanText(card.textContent).length < LONGEST_CARD;
  return (isTeaser(element.previousElementSibling) || isTeaser(element.nextElementSibling)) && isTeaser(element);
}

const isSubheading = (element: Element): boolean => /^h[2-5]$/.test(element.localName);

/** The page's text in order, without what is hidden or is about other products. */
export function snippetsOf({ document, heading }: PageFacts): Snippet[] {
  const snippets: Snippet[] = [];
  const spine = new Set(heading && branchOf(heading, undefined));
  let offset = 0;
  let origin = 0;

  function add(written: string, element: Element): void {
    const text = cleanText(written);
    if (text) snippets.push({ text, element, offset });
    offset += Math.min(text.length, LONGEST_COUNTED);
  }

  function visit(parent: Element): void {
    if (parent.localName === 'input' && BUTTON_INPUT.test(parent.getAttribute('type') ?? '')) {
      add(parent.getAttribute('value') || (parent.getAttribute('alt') ?? ''), parent);
    }
    let isAmongOthers = false;
    for (let child = parent.firstChild; child; child = child.nextSibling) {
      if (child.nodeType === child.TEXT_NODE && !isAmongOthers) add((child as Text).data, parent);
      if (child.nodeType !== child.ELEMENT_NODE) continue;
      const element = child as Element;
      if (spine.has(element)) isAmongOthers = false;
      else if (isSubheading(element)) isAmongOthers = OTHER_PRODUCTS.test(element.textContent);
      const isLeftOut = (): boolean =>
        isAmongOthers || looksHidden(element) || isAsideItself(element) || isCard(element);
      if (spine.has(element) || !isLeftOut()) visit(element);
    }
    if (parent === heading) origin = offset;
  }

  if (document.body) visit(document.body);
  for (const snippet of snippets) snippet.offset -= origin;
  return snippets;
}

/** From 1 beside the heading towards 0 far from it. What concerns a product mostly follows its name. */
export function nearness({ offset }: Snippet): number {
  return 1 / (1 + (offset < 0 ? -offset / 200 : offset / 600));
}
