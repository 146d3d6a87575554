import { attributeHook, COST, classesOf, classHook, hooksOf } from './hooks';
import { type Hook, tagOf, xpathString, xpathText } from './path';

/** A test that every row passes. One with no `css` reads text, which only XPath can do. */
export interface Filter extends Hook {
  passes(element: Element): boolean;
}

const MOST_FILTERS = 4;
const PARTS_TRIED = 30;

/** Tests that let all `rows` through and none of the `strays` among them: headers, totals, adverts. */
export function filtersFor(rows: Element[], strays: Element[]): Filter[] | undefined {
  const chosen: Filter[] = [];
  let left = strays;
  for (let stray = left[0]; stray; stray = left[0]) {
    const sample = stray;
    const filter = candidates(rows[0] as Element, stray)
      .sort((a, b) => a.cost - b.cost)
      .find(({ passes }) => !passes(sample) && rows.every(passes));
    if (!filter || chosen.push(filter) > MOST_FILTERS) return undefined;
    left = left.filter(filter.passes);
  }
  return chosen;
}

function candidates(row: Element, stray: Element): Filter[] {
  const marks = (element: Element): Hook[] => [
    ...classesOf(element).map((name) => classHook(name, COST.modifier)),
    ...hooksOf(element),
  ];
  const hooks: Hook[] = [
    ...marks(stray).map(not),
    ...hooksOf(row).map((hook) => ({ ...hook, cost: hook.cost + 3 })),
    ...parts(stray).flatMap((part) => marks(part).map((hook) => not(has(hook, 4)))),
    ...parts(row).flatMap((part) => hooksOf(part).map((hook) => has(hook, 8))),
    ...parts(row).map((part) => hasTag(part, 12)),
    ...parts(stray).map((part) => not(hasTag(part, 13))),
    { css: ':has(> td)', xpath: 'td', cost: 1 },
    { css: ':has(> :nth-child(2))', xpath: '*[2]', cost: 9 },
    not(has(attributeHook('colspan', undefined, 0), 8)),
    not(attributeHook('hidden', undefined, 2)),
    { css: ':not(:empty)', xpath: 'node()', cost: 2 },
    { css: ':not(:first-child)', xpath: 'preceding-sibling::*', cost: 10 },
    { css: ':not(:last-child)', xpath: 'following-sibling::*', cost: 20 },
  ];
  const filters = hooks.map((hook) => ({ ...hook, passes: (element: Element) => element.matches(hook.css) }));
  return [...filters, ...textFilters(stray)];
}

function textFilters(stray: Element): Filter[] {
  const filters: Filter[] = [
    {
      css: '',
      xpath: 'normalize-space(translate(., "\u00a0", " "))',
      cost: 9,
      passes: (element) => /[^ \t\r\n\u00a0]/.test(element.textContent ?? ''),
    },
  ];
  const texts = parts(stray).map((part) => xpathText(part).toLowerCase());
  // The shortest words are the likeliest to be the mark itself, such as "Total" or "Ad".
  for (const text of new Set(texts.filter((words) => /^\P{N}{2,30}$/u.test(words) && /\p{L}/u.test(words)))) {
    const letters = [...new Set(text.match(/\p{L}/gu))].filter((letter) => letter.toUpperCase().length === 1).join('');
    const says = (part: Element): boolean => xpathText(part).toLowerCase() === text;
    filters.push({
      css: '',
      xpath: `not(.//*[translate(normalize-space(), "${letters.toUpperCase()}", "${letters}")=${xpathString(text)}])`,
      cost: 10.5 + text.length / 100,
      passes: (element) =>
        !xpathText(element).toLowerCase().includes(text) || ![...element.querySelectorAll('*')].some(says),
    });
  }
  return filters;
}

function parts(element: Element): Element[] {
  return [...element.querySelectorAll('*')].slice(0, PARTS_TRIED);
}

function not({ css, xpath, cost }: Hook): Hook {
  return { css: `:not(${css})`, xpath: `not(${xpath})`, cost };
}

function has({ css, xpath, cost }: Hook, extra: number): Hook {
  return { css: `:has(${css})`, xpath: `.//*[${xpath}]`, cost: cost + extra };
}

function hasTag(part: Element, cost: number): Hook {
  return { css: `:has(${tagOf(part)})`, xpath: `.//${tagOf(part)}`, cost };
}
