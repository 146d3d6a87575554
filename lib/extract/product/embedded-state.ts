import { type Availability, type Claim, merged, type PageFacts, type Price } from './claim';
import { titleLikeness } from './heading';
import { isNode, type Node, nodesOf, parseLoosely, textOf, walk } from './json';
import { statesOf } from './script-data';
import { statedAvailability, statedCode, statedGtin, statedPrice } from './stated';
import { chooseVariant, type Variant } from './variants';

const OTHER_PRODUCTS =
  /relat|recommend|similar|upsell|cross_?sell|accessor|recent|impression|^cart|review|breadcrumb|transl|i18n/i;
const LEAST_LIKENESS = 0.6;

const KEYS = {
  name: ['name', 'title', 'productname', 'producttitle', 'displayname', 'itemname'],
  price: [
    'saleprice',
    'salesprice',
    'currentprice',
    'finalprice',
    'specialprice',
    'sellingprice',
    'displayprice',
    'price',
    'productprice',
    'prices',
    'pricing',
    'priceinfo',
    'pricerange',
  ],
  amount: [
    'sales',
    'sale',
    'current',
    'now',
    'final',
    'minvariantprice',
    'minimumprice',
    'value',
    'amount',
    'centamount',
  ],
  currency: ['currency', 'currencycode', 'pricecurrency', 'currencyiso'],
  stock: [
    'availableforsale',
    'instock',
    'isinstock',
    'available',
    'isavailable',
    'availability',
    'availabilitystatus',
    'stockstatus',
  ],
  soldOut: ['soldout', 'issoldout', 'outofstock', 'isoutofstock'],
  sku: ['sku', 'skuid', 'productsku', 'skucode', 'itemnumber', 'articlenumber', 'productcode'],
  id: ['variationid', 'productid', 'itemid', 'id'],
  gtin: ['gtin', 'gtin13', 'ean', 'ean13', 'upc', 'barcode'],
  brand: ['brand', 'brandname', 'vendor', 'manufacturer'],
  variants: ['variants', 'variations', 'skus'],
};

/** Looks up properties by their meaning, however a shop's programmers spell them. */
function propertiesOf(node: Node): (meaning: keyof typeof KEYS) => unknown[] {
  const plain = new Map(Object.entries(node).map(([key, value]) => [key.replaceAll('_', '').toLowerCase(), value]));
  return (meaning) =>
    KEYS[meaning].map((key) => plain.get(key)).filter((value) => value !== undefined && value !== null);
}

function first<Found>(values: unknown[], read: (value: unknown) => Found | undefined): Found | undefined {
  return values.map(read).find((found) => found !== undefined);
}

function inCents(price: Price | undefined): Price | undefined {
  return price && { ...price, digits: String(Number(price.digits) / 100) };
}

function priceIn(node: Node, locale: string | undefined, outerCurrency?: unknown, isNested = false): Price | undefined {
  const get = propertiesOf(node);
  const currency = get('currency')[0] ?? outerCurrency;
  return first([...get('price'), ...(isNested ? get('amount') : [])], (value) => {
    if (isNode(value)) return priceIn(value, locale, currency, true);
    const price = statedPrice(value, isNode(currency) ? currency.code : currency, locale);
    // Storefronts that give a price to compare at as a whole number count in cents.
    const isCents = value === node.centAmount || ('compare_at_price' in node && Number.isInteger(value));
    return isCents ? inCents(price) : price;
  });
}

function variantFrom(node: Node, locale: string | undefined): Variant {
  const get = propertiesOf(node);
  const soldOut = get('soldOut').find((value) => typeof value === 'boolean');
  const stated: Availability | undefined = soldOut === undefined ? undefined : statedAvailability(!soldOut);
  return {
    price: priceIn(node, locale),
    availability: first(get('stock'), statedAvailability) ?? stated,
    sku: first(get('sku'), statedCode),
    id: first(get('id'), statedCode),
    gtin: first(get('gtin'), statedGtin),
    brand: first(get('brand'), textOf),
  };
}

/** A form may carry its variations, each with the choices that the address would name. */
function formVariants({ document, locale }: PageFacts): Variant[] {
  const stated = document.querySelector('[data-product_variations]')?.getAttribute('data-product_variations') ?? '';
  return nodesOf(parseLoosely(stated)).map((node) => {
    const choices = Object.entries(nodesOf(node.attributes)[0] ?? {}).map(([name, value]) => [name, String(value)]);
    return { ...variantFrom(node, locale), url: `?${new URLSearchParams(choices.filter(([, value]) => value))}` };
  });
}

/** What the data that a page hands to its own scripts says about the product that bears the page's title. */
export function embeddedClaim(page: PageFacts): Claim {
  const found: { claim: Claim; likeness: number }[] = [];
  walk(statesOf(page.document), OTHER_PRODUCTS, (node) => {
    if (!Object.keys(node).some((key) => /pric|variants/i.test(key))) return;
    const get = propertiesOf(node);
    const name = get('name').find((value) => typeof value === 'string');
    const likeness = name ? titleLikeness(name, page.titles) : 0;
    if (likeness < LEAST_LIKENESS) return;
    const listed = get('variants').flatMap((list) => nodesOf(isNode(list) ? (list.nodes ?? list.edges) : list));
    const variants = listed.map((variant) => variantFrom(isNode(variant.node) ? variant.node : variant, page.locale));
    found.push({
      likeness,
      claim: merged<Claim>(chooseVariant(variants, page), variantFrom(node, page.locale), { name }),
    });
  });
  const ranked = found.sort((a, b) => b.likeness - a.likeness || Number(!a.claim.isChosen) - Number(!b.claim.isChosen));
  const best = ranked.filter(({ likeness }) => likeness === ranked[0]?.likeness).map(({ claim }) => claim);
  const variation = chooseVariant(formVariants(page), page);
  return variation.isChosen ? merged(variation, ...best) : merged(...best, variation);
}
