import type { Field } from '@/lib/model/field';

const IDENTIFIER_WORD =
  /(?:^| )(?:id|uid|uuid|guid|sku|gtin|ean|upc|isbn|asin|mpn|ref|reference|code|number|no|nr|key)$/;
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
  if (type !== 'text' && type !== 'number') return false;
  return IDENTIFIER_WORD.test(words(name)) || IDENTIFIER_WORD.test(words(attribute ?? ''));
}

export function isPageLink({ name, type, attribute }: Field): boolean {
  return (type === 'url' || attribute === 'href') && attribute !== 'src' && !PICTURE.test(name);
}

export function titleField(fields: Field[]): Field | undefined {
  const texts = fields.filter((field) => field.type === 'text' && !isIdentifier(field) && !isPageLink(field));
  return (
    fields.find(({ role }) => role === 'title') ??
    texts.find(({ name }) => /title|name|headline/i.test(name)) ??
    texts.find(({ name }) => !/status|state|stock|availab|price/i.test(name))
  );
}
