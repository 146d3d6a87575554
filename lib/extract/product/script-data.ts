import { literalAt, parseLoosely } from './json';

/** An object that is assigned or passed to a call, or a JSON string that is parsed. */
const OPENING = /(?:[=(,]|:)\s*(?=\[?\s*\{\s*["']?[\w$@-]+["']?\s*:)|JSON\.parse\((?=")/g;
const QUOTED = /"(?:[^"\\]|\\.)*"/y;
/** How many times over a script may be read in search of an object that parses. */
const MOST_PASSES = 4;

function objectsIn(script: string): unknown[] {
  if (/^\s*[[{]/.test(script)) return [parseLoosely(script)];
  const objects: unknown[] = [];
  let budget = script.length * MOST_PASSES;
  const opening = new RegExp(OPENING);
  for (let match = opening.exec(script); match && budget > 0; match = opening.exec(script)) {
    const start = opening.lastIndex;
    QUOTED.lastIndex = start;
    const isQuoted = script[start] === '"';
    const literal = isQuoted ? QUOTED.exec(script)?.[0] : literalAt(script, start);
    budget -= literal?.length ?? script.length - start;
    if (!literal) continue;
    const mentionsPrice = /price/i.test(literal);
    const object = mentionsPrice ? parseLoosely(isQuoted ? String(parseLoosely(literal)) : literal) : undefined;
    if (object) objects.push(object);
    if (object || !mentionsPrice) opening.lastIndex = start + literal.length;
  }
  return objects;
}

/** The data with prices in it that a page's scripts and attributes hold. Nothing is run. */
export function statesOf(document: Document): unknown[] {
  const scripts = [...document.querySelectorAll('script:not([src], [type*="ld+json" i], [type*="template"])')];
  const attributes = ['data-product', 'data-product-json', 'data-page'].flatMap((name) =>
    [...document.querySelectorAll(`[${name}^="{"]`)].map((element) => element.getAttribute(name) ?? ''),
  );
  return [...scripts.map((script) => script.textContent), ...attributes]
    .filter((text) => /price/i.test(text))
    .flatMap(objectsIn);
}
