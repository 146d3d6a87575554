export type Availability = 'in_stock' | 'out_of_stock' | 'preorder';

export interface Price {
  /** A plain decimal. */
  digits: string;
  currency?: string | undefined;
}

/** What one source on a page says about its main product. */
export interface Claim {
  name?: string | undefined;
  price?: Price | undefined;
  /** The price belongs to a variant that the address names, which the page may not show until its scripts run. */
  isChosen?: boolean | undefined;
  /** The page's own form has this variant selected. */
  isSelected?: boolean | undefined;
  availability?: Availability | undefined;
  sku?: string | undefined;
  /** The shop's own number for the product, which serves when no SKU is given. */
  id?: string | undefined;
  gtin?: string | undefined;
  brand?: string | undefined;
}

/** What every source needs to tell the main product from the others on a page. */
export interface PageFacts {
  document: Document;
  locale: string | undefined;
  /** The address that was fetched, then those that the page gives for itself. */
  addresses: URL[];
  /** The element that shows the product's name. */
  heading: Element | undefined;
  /** The page's title in its several places, the heading first. */
  titles: string[];
}

/** A product with several offers can be bought if any of them can. */
export function bestAvailability(all: (Availability | undefined)[]): Availability | undefined {
  const buyable = (['in_stock', 'preorder'] as const).find((state) => all.includes(state));
  return buyable ?? (all.length > 0 && all.every(Boolean) ? 'out_of_stock' : undefined);
}

/** Each property from the first claim that has it. */
export function merged<Kind extends Claim>(...claims: Kind[]): Kind {
  const entries = claims.toReversed().flatMap((claim) => Object.entries(claim));
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Kind;
}
