import type { Claim, PageFacts } from './claim';
import { metaContent } from './page-facts';
import { statedAvailability, statedCode, statedGtin, statedPrice } from './stated';

export function openGraphClaim({ document, locale }: PageFacts): Claim {
  const meta = (...names: string[]): string | undefined =>
    metaContent(document, ...names.flatMap((name) => [`product:${name}`, `og:${name}`, `og:product:${name}`]));
  const priceOf = (kind: string): Claim['price'] =>
    statedPrice(meta(`${kind}:amount`), meta(`${kind}:currency`, 'price:currency'), locale);
  return {
    price: priceOf('sale_price') ?? priceOf('price'),
    availability: statedAvailability(meta('availability')),
    id: statedCode(meta('sku', 'retailer_item_id', 'retailer_part_no')),
    gtin: statedGtin(meta('gtin', 'ean', 'upc', 'isbn')),
    brand: meta('brand'),
  };
}
