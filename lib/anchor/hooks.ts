import { memo } from '@/lib/normalise/memo';
import { isGenerated, isState, isStyling, wordsOf, writtenStem } from './names';
import { type Hook, tagOf, xpathString } from './path';

export const COST = {
  id: 1,
  naming: 2,
  class: 3,
  stem: 5,
  presence: 5,
  modifier: 7,
  identity: 8,
  styling: 12,
  position: 15,
  generated: 18,
} as const;

const PLAIN_NAME = /^[a-z_][\w-]*$/i;
/** Attributes whose value says what the element is for. */
const NAMING =
  /^(?:itemprop|itemtype|property|name|headers|role|slot|data-(?:test|qa|cy|e2e|automation|component|hook|field|col|label|th$|title$|role|stat$|ui|element|selenium).*)$/;
/** Attributes whose value says which thing the element shows. */
const IDENTIFYING = /^data-(?:.*[-_])?(?:id|sku|key|code|symbol|slug|asin|ean|gtin)$/;
const SET_BY_SCRIPTS = /^data-(?:v-|react|ng|aos|lazy|gtm|slick|swiper|src|index|state|ved)/;

export function attributeHook(name: string, value: string | undefined, cost: number, partial = false): Hook {
  if (value === undefined) return { css: `[${name}]`, xpath: `@${name}`, cost };
  const literal = xpathString(value);
  return {
    css: `[${name}${partial ? '*' : ''}=${JSON.stringify(value)}]`,
    xpath: partial ? `contains(@${name}, ${literal})` : `@${name}=${literal}`,
    cost,
  };
}

export function classHook(name: string, cost: number): Hook {
  return { css: `.${name}`, xpath: `contains(concat(" ", normalize-space(@class), " "), " ${name} ")`, cost };
}

export function classesOf(element: Element): string[] {
  return (element.getAttribute('class') ?? '').split(/\s+/).filter((name) => PLAIN_NAME.test(name));
}

/** What can be said of an element that should still be true when its value has changed, cheapest first. */
export function hooksOf(element: Element): Hook[] {
  if (!element.hasAttributes()) return [];
  // `status-shipped` on the word "Shipped" will go when the word does.
  const text = element.childElementCount < 2 ? (element.textContent?.trim().toLowerCase() ?? '') : '';
  const echoes = (name: string): boolean =>
    text !== '' && text.length < 25 && wordsOf(text).includes(wordsOf(name).at(-1) ?? '');
  const hooks = classesOf(element).flatMap((name) =>
    hooksOfClass(name).map((hook) => (echoes(name) ? { ...hook, cost: COST.generated } : hook)),
  );
  for (const { name, value } of element.attributes) {
    if (name === 'class' || !PLAIN_NAME.test(name) || SET_BY_SCRIPTS.test(name)) continue;
    const usable = value !== '' && value.length < 80 && !/\p{Cc}/u.test(value);
    if (name === 'id' && PLAIN_NAME.test(value) && !isGenerated(value)) {
      hooks.push({ ...attributeHook(name, value, /\d/.test(value) ? COST.identity : COST.id), css: `#${value}` });
    } else if (usable && NAMING.test(name) && !isGenerated(value) && !echoes(value)) {
      const cost = name === 'role' ? COST.modifier : COST.naming;
      hooks.push(attributeHook(name, value, /\d/.test(value) || isState(value) ? COST.identity : cost));
    } else if (usable && IDENTIFYING.test(name)) {
      hooks.push(attributeHook(name, value, COST.identity));
    }
    if (name.startsWith('data-') && !isGenerated(name) && !isState(name)) {
      hooks.push(attributeHook(name, undefined, NAMING.test(name) ? COST.styling : COST.presence));
    }
  }
  return hooks.sort((a, b) => a.cost - b.cost);
}

const hooksOfClass = memo((name: string): Hook[] => {
  if (isState(name)) return [];
  if (isStyling(name)) return [classHook(name, COST.styling)];
  // `button--large` is a variant, while `field--name-case-number` is a name.
  const isVariant = /\d|--[^-]*(?:-[^-]*)?$/.test(name);
  if (!isGenerated(name)) return [classHook(name, isVariant ? COST.modifier : COST.class)];
  const stem = writtenStem(name);
  return [stem ? attributeHook('class', stem, COST.stem, true) : classHook(name, COST.generated)];
});

export function positionHook(element: Element): Hook {
  // Cells count together, because a column holds both kinds.
  const tag = element.matches('td, th') ? '*' : tagOf(element);
  let position = 1;
  for (let at = element.previousElementSibling; at; at = at.previousElementSibling) {
    if (tag === '*' || at.localName === tag) position++;
  }
  return {
    css: `:nth-${tag === '*' ? 'child' : 'of-type'}(${position})`,
    xpath: `count(preceding-sibling::${tag})=${position - 1}`,
    cost: COST.position,
  };
}

/** Tells one row from its like by where it links to, which survives a reordering. */
export function linkHook(element: Element, target: Element): Hook | undefined {
  const twin = element.nextElementSibling ?? element.previousElementSibling;
  const link =
    twin?.localName === element.localName && !element.matches('td') ? element.querySelector('a[href]') : null;
  // A link that is itself the value will change with it.
  const address = link && !target.contains(link) && link !== target.parentElement ? link.getAttribute('href') : null;
  if (!address || !/^[\w/:.%~-]{2,150}(?:\?\w+=[\w-]{1,12})?$/.test(address)) return undefined;
  const { css, xpath } = attributeHook('href', address, 0);
  return { css: `:has(a${css})`, xpath: `.//a[${xpath}]`, cost: COST.identity + 1 };
}
