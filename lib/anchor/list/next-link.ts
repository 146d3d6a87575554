import { selectAll, XPATH_PREFIX } from '@/lib/extract/select';
import { attributeHook, classesOf, classHook } from '../hooks';
import { ancestorsOf, toCss, xpathString, xpathText } from '../path';

const NEXT_WORDS =
  /^(?:(?:go to )?next(?: page| \d+| results)?|older(?: posts| entries)?|more|weiter|nächste(?: seite)?|(?:page )?suivante?|siguiente|próxim[ao]|seguinte|successiv[ao]|avanti|volgende|nästa|neste|næste|następna|další|далее|следующая|次へ|次のページ|下一页|下一頁|다음)$/iu;
const NEXT_ARROW = /^[›»>→⟩❯]$/;
const NAMED_NEXT = /(?:^|[^a-z])next(?:$|[^a-z])/i;
const LEVELS_TO_PAGER = 7;
const PAGER = 'nav, [class*="pag" i], [id*="pag" i], [role=navigation]';

/** A selector for the link to the list's next page. It says what the link is, since its place shifts from page to page. */
export function nextLinkSelector(rows: Element[]): string | undefined {
  const [first] = rows;
  if (!first) return undefined;
  const page = first.ownerDocument;
  const inList = new Set(rows);
  const weighed = new Set<Element>();
  const container = ancestorsOf(first).findIndex((ancestor) => ancestor.contains(rows.at(-1) ?? null));
  // The nearest pager is the list's own; a distant one is another list's.
  for (const around of ancestorsOf(first).slice(container, container + LEVELS_TO_PAGER)) {
    const found = linksBeside(around, inList, weighed).flatMap((link) => {
      const address = link.getAttribute('href');
      const leadsThere = (selector: string): boolean => {
        const matches = selectAll(page, selector) as Element[];
        return matches.length > 0 && matches.every((match) => match.getAttribute('href') === address);
      };
      return leadsOnward(link) ? (describe(link).find(leadsThere) ?? []) : [];
    });
    const best = found.find((selector) => !/[›»>→⟩❯]"/.test(selector)) ?? found[0];
    if (best) return best;
    weighed.add(around);
  }
  const declared = rows.length >= 5 ? page.querySelector('link[rel~=next]') : null;
  return declared && isPageAddress(declared) ? 'link[rel~="next"]' : undefined;
}

function isPageAddress(link: Element): boolean {
  return /[?&/](?:p|pg|paged?|start|offset|after)\b/.test(link.getAttribute('href') ?? '');
}

function linksBeside(around: Element, rows: Set<Element>, weighed: Set<Element>): Element[] {
  const links: Element[] = [];
  for (let child = around.firstElementChild; child; child = child.nextElementSibling) {
    if (rows.has(child) || weighed.has(child)) continue;
    links.push(...(child.matches('a[href]') ? [child] : child.querySelectorAll('a[href]')));
  }
  return links;
}

function leadsOnward(link: Element): boolean {
  const address = link.getAttribute('href') ?? '';
  return !/^(?:#|javascript:|$)/i.test(address) && link.getAttribute('aria-disabled') !== 'true';
}

/** Each way in which the link says that it leads on, as a selector; none when it does not. */
function describe(link: Element): string[] {
  const selectors: string[] = [];
  if (link.matches('[rel~=next]')) selectors.push('a[rel~="next"]');
  for (const name of ['aria-label', 'title']) {
    const value = link.getAttribute(name);
    if (value && NEXT_WORDS.test(value.trim())) selectors.push(`a${attributeHook(name, value, 0).css}`);
  }
  const namedNext = (element: Element | null): string[] =>
    element && NAMED_NEXT.test(element.className) && link.closest(PAGER)
      ? classesOf(element).filter((name) => NAMED_NEXT.test(name))
      : [];
  for (const name of namedNext(link)) selectors.push(toCss([{ tag: 'a', hooks: [classHook(name, 0)], child: false }]));
  for (const name of namedNext(link.parentElement)) selectors.push(`.${name} > a`);

  const text = xpathText(link);
  const words = text.length < 40 ? text.replace(/[^\p{L}\d ]/gu, '').trim() : '';
  // "More" alone is as often the rest of one story.
  const isPaging = /^more$/i.test(words) ? isPageAddress(link) : NEXT_WORDS.test(words);
  if (isPaging || (NEXT_ARROW.test(text) && link.closest(PAGER))) {
    selectors.push(`${XPATH_PREFIX}//a[normalize-space()=${xpathString(text)}]`);
  }
  const before = text === '2' ? (link.previousElementSibling ?? link.parentElement?.previousElementSibling) : undefined;
  const mark = before && xpathText(before) === '1' ? currentMark(before) : undefined;
  if (mark) selectors.push(link.previousElementSibling ? `${mark} + a` : `${mark} + * > a`);
  return selectors;
}

/** In a pager of bare numbers, the next page is the one after the current. */
function currentMark(element: Element): string | undefined {
  if (element.hasAttribute('aria-current')) return '[aria-current]';
  const name = classesOf(element).find((candidate) => /current|active|selected/i.test(candidate));
  return name && `:is(${PAGER}) .${name}`;
}
