import { literalAt, type Node, parseLoosely } from './json';

const SALVAGED = /"(name|sku|gtin\d*|price|lowPrice|priceCurrency|availability)"\s*:\s*(?:"([^"\n]*)"|([\d.]+))/g;

/** An unescaped quote in a description spoils the whole block, but the block's plain properties can still be read. */
function salvage(text: string): Node | undefined {
  if (text.match(/"@type"\s*:\s*"Product"/g)?.length !== 1) return undefined;
  const pairs = [...text.matchAll(SALVAGED)].map(([, key, quoted, bare]) => [key, quoted ?? bare]);
  return { '@type': 'Product', ...Object.fromEntries(pairs.reverse()) };
}

/** A block may be wrapped in a comment or CDATA, or hold several objects in a row. */
function blocksIn(text: string): unknown[] {
  const blocks: unknown[] = [];
  const opening = /\{|\[(?=\s*\{)/g;
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const literal = literalAt(text, match.index) ?? text.slice(match.index);
    blocks.push(parseLoosely(literal) ?? salvage(literal));
    opening.lastIndex = match.index + literal.length;
  }
  return blocks;
}

export function jsonLdOf(document: Document): unknown[] {
  return [...document.querySelectorAll('script[type*="ld+json" i]')].flatMap((script) => blocksIn(script.textContent));
}
