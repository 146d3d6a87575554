import type { Row } from '@/lib/model/record';
import { parseMarkup } from '../html-parser';
import { choosePrice } from './choose-price';
import { merged } from './claim';
import { embeddedClaim } from './embedded-state';
import { jsonLdOf } from './json-ld';
import { labelledClaim } from './labelled-details';
import { microdataOf } from './microdata';
import { openGraphClaim } from './open-graph';
import { pageFacts } from './page-facts';
import { shopId, skuInMarkup } from './shop-id';
import { pricesByButton, shownPrices } from './shown-prices';
import { shownStock } from './shown-stock';
import { snippetsOf } from './snippets';
import { structuredClaim } from './structured';

/** Templates escape text for HTML even inside JSON. */
function unescaped(text: string | undefined): string | null {
  if (!text?.includes('&')) return text ?? null;
  return parseMarkup(text.replaceAll('<', '&lt;')).documentElement.textContent;
}

/** The main product of a page. What the page does not say is null, and so is everything on a page with no product. */
export function readProduct(document: Document, url: string): Row {
  const page = pageFacts(document, url);
  const snippets = snippetsOf(page);
  const marked = [jsonLdOf(document), microdataOf(page)].map((nodes) => structuredClaim(nodes, page));
  const [schema, openGraph, embedded] = [merged(...marked), openGraphClaim(page), embeddedClaim(page)];
  const claims = [...marked, openGraph, embedded].sort((a, b) => Number(!a.isChosen) - Number(!b.isChosen));
  const stated = merged(...claims);
  const labelled = labelledClaim(snippets);

  const stock = shownStock(page, snippets);
  const overrules = stock?.isPlain && !stated.isChosen && stated.availability === 'in_stock';
  const availability = overrules ? stock.availability : (stated.availability ?? stock?.availability);
  const isSoldOut = availability === 'out_of_stock';
  const price =
    choosePrice(claims, shownPrices(page, snippets), isSoldOut) ??
    (isSoldOut ? undefined : choosePrice([], pricesByButton(page, snippets), false));

  // Of two codes, the one that the shopper can see is the one that the shop goes by.
  const shownSku = [schema.sku].find((code) => code && snippets.some(({ text }) => text.includes(code)));
  const sku = (stated.isChosen ? stated.sku : undefined) ?? shownSku ?? labelled.sku ?? schema.sku ?? embedded.sku;
  if (!price && !availability && !sku && !schema.name) {
    return { name: null, price: null, availability: null, sku: null, gtin: null, brand: null };
  }
  return {
    name: unescaped(schema.name ?? page.titles[0] ?? embedded.name),
    price: price ?? null,
    availability: availability ?? null,
    sku: sku ?? skuInMarkup(page) ?? openGraph.id ?? shopId(page) ?? schema.id ?? embedded.id ?? null,
    gtin: stated.gtin ?? labelled.gtin ?? null,
    brand: unescaped(schema.brand ?? openGraph.brand ?? labelled.brand ?? embedded.brand),
  };
}
