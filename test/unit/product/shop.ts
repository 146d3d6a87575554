import { readProduct } from '@/lib/extract/product/read-product';

export const jsonLd = (data) => `<script type="application/ld+json">${JSON.stringify(data)}</script>`;
export const product = (properties) => ({ '@type': 'Product', name: 'Oak Desk', ...properties });
export const offer = (price, availability = 'InStock', properties = {}) => ({
  '@type': 'Offer',
  price,
  priceCurrency: 'USD',
  availability: `https://schema.org/${availability}`,
  ...properties,
});

/** Reads a page about an oak desk, with the price as its digits alone. */
export function readShop(body, { path = '/desk', lang = 'en', heading = '<h1>Oak Desk</h1>' } = {}) {
  const html = `<html lang="${lang}"><title>Oak Desk | Example Shop</title><body>${heading}${body}`;
  const row = readProduct(new DOMParser().parseFromString(html, 'text/html'), `https://shop.example${path}`);
  return { ...row, price: row.price?.digits ?? null, currency: row.price?.currency };
}
