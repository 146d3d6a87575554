import type { PageFacts } from './claim';
import { isAside } from './regions';
import { statedCode } from './stated';

const ID_PARAMETER = /^(?:sku|pid|id|(?:product|item|goods|article)s?_?(?:id|no|code)|id_product)$/i;
/** Letters and at least four digits, or a ten-character catalogue code, set apart in a path. */
const ID_IN_PATH = /(?<=[/_,.-])(?:p?(\d{5,})|([A-Z]{1,3}\d{4,}[A-Z\d]*|(?=[A-Z]*\d)[A-Z\d]{10}))(?=$|[/_,.-])/g;
const ID_CONTROLS = [
  'sku',
  'product_id',
  'productId',
  'product-id',
  'id_product',
  'products_id',
  'add-to-cart',
  'product',
];

/** A code in the attributes of the main product's markup. */
export function skuInMarkup({ document, heading }: PageFacts): string | undefined {
  for (const name of ['data-product-sku', 'data-sku']) {
    const own = [...document.querySelectorAll(`[${name}]`)].filter((element) => !isAside(element, heading));
    const codes = new Set(own.map((element) => statedCode(element.getAttribute(name))));
    if (codes.size === 1) return [...codes][0];
  }
  return undefined;
}

/** The number by which the shop's own addresses and forms know the product. */
export function shopId({ document, addresses }: PageFacts): string | undefined {
  const inAddresses = addresses
    .toReversed()
    .flatMap(({ searchParams, pathname }) => [
      ...[...searchParams].filter(([name]) => ID_PARAMETER.test(name)).map(([, value]) => value),
      ...[...pathname.matchAll(ID_IN_PATH)].reverse().map(([, number, code]) => number ?? code),
    ]);
  const inForms = ID_CONTROLS.map((name) => document.querySelector(`form [name="${name}" i]`)?.getAttribute('value'));
  return [...inAddresses, ...inForms].map(statedCode).find((code) => code && /\d/.test(code));
}
