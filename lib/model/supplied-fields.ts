import type { Field, FieldType } from './field';

type Supplier = { source: string; preset?: string | undefined };

/** Marks a field that a preset, feed or PDF reader fills by name, with no selector. */
export const SUPPLIED = ':supplied';

function supplied(name: string, type: FieldType, options: Partial<Field> = {}): Field {
  return { name, selector: SUPPLIED, type, tracked: true, ...options };
}

const suppliedBy: Record<string, Field[]> = {
  product: [
    supplied('name', 'text', { role: 'title', tracked: false }),
    supplied('price', 'money', { role: 'price' }),
    supplied('availability', 'enum'),
    supplied('sku', 'text', { role: 'sku', tracked: false }),
    supplied('gtin', 'text', { role: 'gtin', tracked: false }),
    supplied('brand', 'text', { role: 'brand', tracked: false }),
  ],
  article: [supplied('title', 'text', { role: 'title' }), supplied('text', 'text')],
  page: [supplied('text', 'text')],
  feed: [
    supplied('id', 'text', { tracked: false }),
    supplied('title', 'text', { role: 'title' }),
    supplied('link', 'url'),
    supplied('published', 'date', { tracked: false }),
    supplied('summary', 'text'),
    supplied('author', 'text', { tracked: false }),
  ],
  pdf: [supplied('text', 'text')],
};

/** The fields that come with a preset or source, followed by the user's own, which replace those of the same name. */
export function withSuppliedFields({ source, preset }: Supplier, own: Field[]): Field[] {
  const offered = suppliedBy[preset ?? source] ?? [];
  const ownByName = new Map(own.map((field) => [field.name, field]));
  return [
    ...offered.map((field) => ownByName.get(field.name) ?? field),
    ...own.filter(({ name, selector }) => selector !== SUPPLIED && !offered.some((field) => field.name === name)),
  ];
}
