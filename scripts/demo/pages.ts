import { readFileSync } from 'node:fs';
import { picture } from './pictures';
import type { Product } from './stock';

const style = readFileSync(new URL('shop.css', import.meta.url), 'utf8');
const dollars = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' });

function layout(title: string, main: string): string {
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>${title} – Demo Coffee Supply</title><link rel="icon" href="data:,"><style>${style}</style></head>
<body><p class="hint">A demo shop whose prices keep changing. Right-click one and choose “Watch this field”.</p>
<header><a class="brand" href="/">Demo Coffee Supply</a><nav><a href="/">All products</a></nav></header>
<main>${main}</main>
<footer>Nothing here is for sale. Page made at <time>${new Date().toLocaleTimeString('en-US')}</time>.</footer></body></html>`;
}

function offer({ price, availability }: Product): string {
  return `<p class="offer"><span class="price">${dollars.format(price).replace('.00', '')}</span>
<span class="availability" data-level="${availability}">${availability}</span></p>`;
}

export function listPage(products: Product[]): string {
  const cards = products.map(
    (product) => `<li class="product">${picture(product)}<div class="about">
<h2><a href="/products/${product.slug}">${product.name}</a></h2><p class="note">${product.note}</p>${offer(product)}</div></li>`,
  );
  return layout('All products', `<h1>Everything for the first cup</h1><ul class="products">${cards.join('')}</ul>`);
}

export function productPage(product: Product): string {
  return layout(
    product.name,
    `<article class="single">${picture(product)}<div><h1>${product.name}</h1><p class="note">${product.note}</p>
${offer(product)}<p>Packed with care and sent within two working days. Returns are free for a month.</p></div></article>`,
  );
}
