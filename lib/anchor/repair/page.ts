import { turnedStandIn } from '@/lib/extract/stand-in';
import type { PagePrint } from '@/lib/model/anchors';
import { ancestorsWithin } from './print';
import { masked, share, textLikeness, words } from './similarity';
import { leadingText, parentOf, shortened, walkTexts } from './texts';

const LEARNED_TEXTS = 8;
/** The names of the parts that every page of a site has, its stand-ins too. */
const FRAME = /^(?:[a-z]+)?[#.](?:(?:main|page)[-_]?)?(?:content|main|app|root|page|container|wrapper)$/i;
const NOTHING_TO_REPORT = /^(?:there (?:is|are) (?:currently )?)?(?:no|nothing|keine?|aucune?)\b/i;
const TROUBLE =
  /maint[ea]nance|wartung|mantenimiento|manutenzione|onderhoud|\b(?:error|erreur|fehler|oops|busy|overloaded|captcha|forbidden|loading)\b|(?:service|site|page|temporarily) (?:is )?(?:currently )?unavailable|try again|retry|(?:high|heavy) (?:traffic|load|demand)|went wrong|(?:page|404) not found|too many requests|access denied|just a moment|back (?:soon|shortly)|could(?:n.t| not) (?:be )?load|(?:failed|unable) to|(?:sign|log) ?in to|please (?:sign|log) ?in|session (?:has )?expired/i;

/** What is `watched` is meant to change, so it says nothing about the page. */
export function pagePrintOf(document: Document, watched: Element[] = [], count = LEARNED_TEXTS): PagePrint {
  const heading = document.querySelector('h1');
  const main = document.querySelector('main') ?? document.body ?? document.documentElement;
  const texts: string[] = [];
  const skipped = new Set(watched);
  const holders = new Set<string>();
  const take = (snippet: string, node: Node): boolean => {
    const holder = parentOf(node);
    // A site's error pages have the same menus as its other pages.
    if (!holder || holder.closest('nav, footer, body > header')) return false;
    if (skipped.has(holder) || ancestorsWithin(holder).some((ancestor) => skipped.has(ancestor))) return false;
    holders.add(`${stepOf(parentOf(holder))}>${stepOf(holder)}`);
    return texts.push(masked(snippet)) >= count;
  };
  walkTexts(heading && main.contains(heading) ? heading : main, 'after', main, take, count * 25);
  return {
    title: masked(shortened(document.title, 120)),
    heading: heading ? masked(leadingText(heading)) : '',
    texts,
    holders: [...holders],
  };
}

/** Whether the page has begun to speak of an error, maintenance or signing in. */
export function isTroubled(document: Document, known: PagePrint, watched: Element[] = []): boolean {
  const { title, heading, texts } = pagePrintOf(document, watched);
  const said = [known.title, known.heading, ...known.texts];
  const isNewTrouble = (text: string): boolean => speaksOfTrouble(text) && !said.includes(text);
  return [title, heading, ...texts.slice(0, 3)].some(isNewTrouble) || isHeadedAsStandIn(document, known);
}

export function isHeadedAsStandIn(document: Document, known: PagePrint): boolean {
  const now = pagePrintOf(document, [], 1);
  return (['title', 'heading'] as const).some((part) => turnedStandIn(document, known[part], now[part]));
}

export function isFrame(selector: string): boolean {
  return FRAME.test(selector);
}

/** A title often ends with the news itself, as "Kettle, sold out" does. */
export function keepsTitles(document: Document, known: PagePrint): boolean {
  const { title, heading } = pagePrintOf(document, [], 1);
  const isReworded = words(title)[0] === words(known.title)[0] && !isTroubled(document, known);
  return heading === known.heading && (title === known.title || isReworded);
}

export function speaksOfTrouble(text: string): boolean {
  return TROUBLE.test(text) && !NOTHING_TO_REPORT.test(text);
}

/** Whether this is still the page that was learned, whatever has become of the watched elements. */
export function isSamePage(document: Document, known: PagePrint): boolean {
  const now = pagePrintOf(document, [], LEARNED_TEXTS * 6);
  const kept = (part: 'texts' | 'holders'): number =>
    known[part].length === 0 ? 1 : share(known[part], (one) => now[part].includes(one));
  const names = (['title', 'heading'] as const).filter((part) => known[part] || now[part]);
  const named = share(names, (part) => textLikeness(known[part], now[part]) >= 0.8);
  if (isTroubled(document, known)) return named === 1 && known.texts.length > 2 && kept('texts') >= 0.75;
  if (now.texts.length === 0 && !now.heading)
    return known.texts.length <= Number(named === 1) && !known.heading && known.title === now.title;
  if (named === 1) return known.heading !== '' || Math.max(kept('texts'), kept('holders')) >= 0.3;
  if (named > 0 || names.length === 0) return kept('texts') + kept('holders') >= 1;
  return known.texts.length > 2 && kept('texts') >= 0.7;
}

function stepOf(element: Element | null): string {
  return element ? masked(`${element.localName}.${element.classList[0] ?? ''}`) : '';
}
