import type { Row } from '@/lib/model/record';

/** The main product of a page. What the page does not say is null. */
export function readProduct(document: Document, _url: string): Row {
  const stated = (name: string): string | null => {
    const element = document.querySelector(`[itemprop="${name}"], meta[property="product:${name}:amount"]`);
    return element && (element.getAttribute('content') ?? element.textContent);
  };
  return {
    name: document.querySelector('h1')?.textContent ?? null,
    price: stated('price'),
    availability: null,
    sku: stated('sku'),
    gtin: stated('gtin13'),
    brand: stated('brand'),
  };
}
