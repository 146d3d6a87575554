import type { Field } from '@/lib/model/field';

const IDENTIFIER_WORD =
  /(?:^| )(?:id|uid|uuid|guid|sku|gtin|ean|upc|isbn|asin|mpn|ref|reference|code|number|no|nr|key)$/;
/** Codes and ids of something that several rows may have in common. */
const SHARED =
  /^(?:zip|post|postal|area|phone|telephone|country|currency|status|error|category|company|seller|author|user|owner|store) /;
const CHANGING = /status|stock|availab|price|total|score|updated|modified|(?:^| )(?:state|count)s?(?: |$)/;
const PART_OF_NAME = /(?:^| )(?:year|quarter|month|week|day|size|version|floor|room)$/;
const PICTURE = /image|img|photo|picture|thumb|icon|logo|avatar/i;

function words(name: string): string {
  return name
    .replace(/(?<=\p{Ll})(?=\p{Lu})|[\W_]+/gu, ' ')
    .trim()
    .toLowerCase();
}

/** An id that the source gave: by its role, its name or the attribute that it is read from. */
export function isIdentifier({ name, role, type, attribute }: Field): boolean {
  if (role === 'sku' || role === 'gtin') return true;
  if ((type !== 'text' && type !== 'number') || SHARED.test(words(name))) return false;
  return IDENTIFIER_WORD.test(words(name)) || IDENTIFIER_WORD.test(words(attribute ?? ''));
}

/** Amounts and states are what is being watched, so they identify nothing. */
export function isChanging({ name }: Field): boolean {
  return CHANGING.test(words(name));
}

/** A variant or a period, which tells apart rows of one name. */
export function isVariant(field: Field): boolean {
  return field.type === 'enum' ? !isChanging(field) : field.type === 'number' && PART_OF_NAME.test(words(field.name));
}

export function isPageLink({ name, type, attribute }: Field): boolean {
  return (type === 'url' || attribute === 'href') && attribute !== 'src' && !PICTURE.test(name);
}

export function titleField(fields: Field[]): Field | undefined {
  const texts = fields.filter((field) => field.type === 'text' && !isIdentifier(field) && !isPageLink(field));
  return (
    fields.find(({ role }) => role === 'title') ??
    texts.find(({ name }) => /title|name|headline/i.test(name)) ??
    texts.find((field) => !isChanging(field))
  );
}
