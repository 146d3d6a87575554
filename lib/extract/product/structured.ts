import { type Claim, merged, type PageFacts, type Price } from './claim';
import { titleLikeness } from './heading';
import { type Node, nodesOf, textOf, walk } from './json';
import { isOwnAddress } from './page-facts';
import { statedAvailability, statedCode, statedGtin, statedPrice } from './stated';
import { chooseVariant, type Variant } from './variants';

const PRODUCT =
  /(?:^|[/:,\s])(?:(?:Individual)?Product(?:Group|Model)?|Book|Vehicle|Car|\w+Application|VideoGame)(?:$|[,\s])/i;
const OFFER = /Offer$|Event$|Course$/i;
const OTHER_PRODUCTS =
  /^(?:isRelatedTo|isSimilarTo|is\w+For|itemListElement|reviews?|hasVariant|isVariantOf|offers|model)$/;
const NOT_THE_PRICE = /ListPrice|Strikethrough|MSRP|SRP|RegularPrice|MinimumAdvertised|Invoice/i;
const LEAST_LIKENESS = 0.3;

type Resolve = (value: unknown) => Node[];

function priceOf(offer: Node, resolve: Resolve, locale: string | undefined): Price | undefined {
  const specifications = resolve(offer.priceSpecification).filter(
    (part) => !NOT_THE_PRICE.test(textOf(part.priceType) ?? '') && !part.validForMemberTier,
  );
  return [offer, ...specifications]
    .flatMap((part) =>
      [part.price ?? part.Price, part.lowPrice, part.minPrice].map((price) =>
        statedPrice(price, part.priceCurrency ?? part.currency ?? offer.priceCurrency, locale),
      ),
    )
    .find(Boolean);
}

function codesOf(node: Node): Claim {
  const barcodes = ['gtin', 'gtin13', 'gtin12', 'gtin14', 'gtin8', 'isbn'].map((name) => statedGtin(node[name]));
  return { sku: statedCode(node.sku), id: statedCode(node.productID ?? node.productId), gtin: barcodes.find(Boolean) };
}

function optionsOf(node: Node): string[] | undefined {
  const options = [node.size, node.color].flatMap((option) => textOf(option) ?? []);
  const lastOfName = textOf(node.name)
    ?.split(/ [-–] |, /)
    .at(-1)
    ?.split(' / ');
  return options.length ? options : lastOfName;
}

function variantsOf(product: Node, resolve: Resolve, locale: string | undefined): Variant[] {
  const variantFrom = (node: Node): Variant => ({
    ...codesOf(node),
    url: textOf(node.url),
    options: optionsOf(node),
    price: priceOf(node, resolve, locale),
    availability: statedAvailability(node.availability),
  });
  const offers = resolve(product.offers ?? product.Offers);
  const unused = offers.filter((offer) => !/Used|Refurbished|Damaged/.test(textOf(offer.itemCondition) ?? ''));
  const variants = (unused.length ? unused : offers).flatMap((offer) => {
    const inner = resolve(offer.offers).map((part) => merged(variantFrom(part), variantFrom(offer)));
    return inner.length ? inner : [merged(variantFrom(offer), codesOf(resolve(offer.itemOffered)[0] ?? {}))];
  });
  const own = variantFrom(product);
  return variants.length ? variants.map((variant) => merged(variant, own)) : [own];
}

/** What schema.org nodes, from JSON-LD or microdata, say about the main product. */
export function structuredClaim(roots: unknown[], page: PageFacts): Claim {
  const { titles } = page;
  const all: Node[] = [];
  walk(roots, OTHER_PRODUCTS, (node) => all.push(node));
  const byId = new Map(all.filter((node) => node['@id'] && node['@type']).map((node) => [node['@id'], node]));
  const resolve: Resolve = (value) => nodesOf(value).map((node) => ({ ...byId.get(node['@id']), ...node }));
  const ofType = (type: RegExp): Node[] => all.filter((node) => type.test(String(node['@type'])));

  const fit = (node: Node): number => {
    const name = textOf(node.name);
    const likeness = name ? titleLikeness(name, titles) : LEAST_LIKENESS;
    return likeness + (node.holdsHeading ? 1 : 0) + (isOwnAddress(textOf(node.url), page) ? 0.5 : 0);
  };
  const products = ofType(PRODUCT).map((node) => ({ node, fit: fit(node) }));
  const best = products.reduce((most, product) => Math.max(most, product.fit), 0);
  const isAlone = products.length === 1 && (!products[0]?.node.url || titles.length === 0);
  // A page may describe its product twice, say once for the reviews and once for the offer, or once for each variant.
  const main = products.filter((product) => product.fit === best && (best >= LEAST_LIKENESS || isAlone));
  const nodes = main.map(({ node }) => node);
  const members = nodes.flatMap((node) => (node.hasVariant ? resolve(node.hasVariant) : [node]));
  const offering = (candidates: Node[]): Variant[] =>
    candidates.flatMap((node) => variantsOf(node, resolve, page.locale)).filter((it) => it.price || it.availability);

  const sameName = products.filter(({ node }) => nodes[0]?.name && textOf(node.name) === textOf(nodes[0].name));
  const loose = ofType(OFFER).filter((node) => fit(node) >= LEAST_LIKENESS);
  const sources = [members, nodes, sameName.map(({ node }) => node), loose.length === 1 ? loose : []];
  const offer = chooseVariant(sources.map(offering).find((variants) => variants.length) ?? [], page);
  const described = nodes.map((node) => ({
    ...codesOf(node),
    name: textOf(node.name),
    brand: textOf(resolve(node.brand)[0]?.name ?? node.brand) ?? textOf(node.manufacturer),
  }));
  return offer.isChosen || offer.isSelected ? merged<Claim>(offer, ...described) : merged<Claim>(...described, offer);
}
