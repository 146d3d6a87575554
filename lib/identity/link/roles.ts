import type { Field } from '@/lib/model/field';

export type FieldOutline = Pick<Field, 'name' | 'type' | 'role'>;

/** The name of the field that plays each part. */
export interface Roles extends Partial<Record<NonNullable<Field['role']>, string>> {
  link?: string;
  stock?: string;
  place?: string;
  description?: string;
  /** Fields that tell variants apart, such as size and colour. */
  variants: string[];
}

const VARIANT = /\b(size|colou?r|capacity|storage|variant|model|edition|version|platform|condition|seniority)$/;
const NOT_THE_PAGE = /\b(image|img|photo|picture|thumb(nail)?|logo|icon|src|brand|company|seller|category|author)\b/;
const NOT_TODAYS_PRICE = /\b(old|was|list|original|regular|rrp|msrp|shipping|delivery|unit|saving|discount)\b/;

function wordsOf({ name }: FieldOutline): string {
  return name
    .replace(/(?<=[a-z])(?=[A-Z])|[_-]/g, ' ')
    .toLowerCase()
    .trim();
}

/** A role that the watch gives always wins; the others are guessed from the names and types of the remaining fields. */
export function rolesOf(fields: FieldOutline[]): Roles {
  const free = new Set(fields.filter((field) => !field.role));
  function take(fits: (words: string, field: FieldOutline) => boolean): string | undefined {
    const found = [...free].find((field) => fits(wordsOf(field), field));
    if (found) free.delete(found);
    return found?.name;
  }
  const given = (role: Field['role']): string | undefined => fields.find((field) => field.role === role)?.name;
  const named = (pattern: RegExp): string | undefined =>
    take((words, { type }) => type !== 'url' && pattern.test(words));

  const roles = {
    gtin: given('gtin') ?? named(/\b(gtin|ean|upc|isbn|barcode) ?\d*$/),
    sku: given('sku') ?? named(/\b(sku|mpn|(part|model) (number|no))$/),
    brand:
      given('brand') ?? named(/^(brand|manufacturer|make|maker|publisher|company|employer|organi[sz]ation)( name)?$/),
    price:
      given('price') ??
      take((words, { type }) => type === 'money' && !NOT_TODAYS_PRICE.test(words)) ??
      take((words, { type }) => type === 'number' && /\b(price|cost)$/.test(words) && !NOT_TODAYS_PRICE.test(words)),
    link: take((words, { type }) => type === 'url' && !NOT_THE_PAGE.test(words)),
    stock: named(/\b(availability|available|stock)\b/),
    place: named(/\b(location|city|place|office)$/),
    description: named(/\b(description|summary|details|specs)$/),
    variants: [...free].filter((field) => VARIANT.test(wordsOf(field))).map(({ name }) => name),
  };
  const title =
    given('title') ??
    named(/^((product|item|job) )?(title|name)$|^(product|item|job|position|role|headline)$/) ??
    take((words, { type }) => type === 'text' && !/\b(id|key|status|price|date)$/.test(words) && !VARIANT.test(words));
  return { ...roles, title };
}
