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
  const shown = new Set(element.childElementCount < 3 ? wordsOf((element.textContent ?? '').slice(0, 80)) : []);
  // `status-shipped` on the word "Shipped" will go when the word does.
  const echoes = (name: string): boolean => shown.size <= 3 && shown.has(wordsOf(name).at(-1) ?? '');
  const hooks = classesOf(element).flatMap((name) => (isState(name) ? [] : hooksOfClass(name, echoes(name))));
  for (const { name, value } of element.attributes) {
    if (name === 'class' || !PLAIN_NAME.test(name) || SET_BY_SCRIPTS.test(name)) continue;
    const usable = value !== '' && value.length < 80 && !/\p{Cc}/u.test(value);
    if (name === 'id' && PLAIN_NAME.test(value) && !isGenerated(value)) {
      hooks.push({ ...attributeHook(name, value, /\d/.test(value) ? COST.identity : COST.id), css: `#${value}` });
    } else if (usable && NAMING.test(name) && !isGenerated(value) && !echoes(value)) {
      hooks.push(attributeHook(name, value, /\d/.test(value) || isState(value) ? COST.identity : COST.naming));
    } else if (usable && IDENTIFYING.test(name)) {
      hooks.push(attributeHook(name, value, COST.identity));
    }
    if (name.startsWith('data-') && !isGenerated(name) && !isState(name)) {
      hooks.push(attributeHook(name, undefined, NAMING.test(name) ? COST.styling : COST.presence));
    }
  }
  return hooks.sort((a, b) => a.cost - b.cost);
}

function hooksOfClass(name: string, echoesText: boolean): Hook[] {
  if (isStyling(name)) return [classHook(name, COST.styling)];
  if (isGenerated(name)) {
    const stem = writtenStem(name);
    return [stem ? attributeHook('class', stem, COST.stem, true) : classHook(name, COST.generated)];
  }
  if (echoesText) return [classHook(name, COST.generated)];
  return [classHook(name, /\d|--/.test(name) ? COST.modifier : COST.class)];
}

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
export function linkHook(element: Element): Hook | undefined {
  const twin = element.nextElementSibling ?? element.previousElementSibling;
  if (twin?.localName !== element.localName) return undefined;
  const address = element.querySelector('a[href]')?.getAttribute('href');
  if (!address || !/^[\w/:.%~-]{2,150}(?:\?\w+=[\w-]{1,12})?$/.test(address)) return undefined;
  const { css, xpath } = attributeHook('href', address, 0);
  return { css: `:has(a${css})`, xpath: `.//a[${xpath}]`, cost: COST.identity + 1 };
}
