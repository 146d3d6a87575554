const STATE_WORDS = new Set(
  `active inactive selected current open opened closed expanded collapsed hover hovered focus focused checked disabled
  enabled hidden visible show shown loaded loading lazyloaded lazyload ready initialized odd even first last new old is
  has no not in out on off instock outofstock sold soldout available unavailable sale discounted reduced up down positive
  negative gain loss rise fall success danger warning error ok good bad low high red green yellow orange amber pending
  approved rejected done highlight highlighted featured animated animate inserted scope binding touched dirty
  pristine valid invalid`.split(/\s+/),
);

const STYLING =
  /^(?:uk-|u-)?(?:[mp][trblxyse]?|[wh]|d|z|g|fs|fw|min|max|col|cols|row|gap|flex|grid|text|font|bg|border|rounded|shadow|items|justify|align|self|space|leading|tracking|float|pull|clearfix|block|inline|relative|absolute|overflow|width|margin|padding|container|truncate|bold|small|large|left|right|center|nowrap|uppercase|group|transition|cursor|opacity|table$|table-(?:striped|hover|bordered|sm)|responsive|btn)(?:-|$)/;

const FRAMEWORK_PREFIX =
  /^(?:css|sc|jsx|jss|svelte|astro|emotion|ember|radix|react|headlessui|mui|yui|ext|ng|mso)(?:[-_\d]|$)/i;

/** `y-css-418de`, `productTile_sryaw`, `card__Hcfb_` and `gunxSo`. */
const HASHED =
  /-css-|[a-z][A-Z][a-z]+_[a-zA-Z\d_]{5}$|__\w{4}_$|^[a-z]{4}[A-Z][a-z]?$|^[a-z]{1,2}[A-Z][a-z]?[^aeiouy\W]{2}[a-z]{0,2}$/;

/** The lower-case words of a class, id or attribute name. */
export function wordsOf(name: string): string[] {
  return name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^\p{L}\d]+/u)
    .filter(Boolean);
}

/** Whether a build tool made the name up, so that the next release of the site will have another. */
export function isGenerated(name: string): boolean {
  if (FRAMEWORK_PREFIX.test(name) || HASHED.test(name)) return true;
  return name.split(/[-_]+/).some((part) => {
    if (/\d[a-z]+\d|^\d+[a-z]{3}|[a-z]\d+[a-z]/i.test(part)) return true;
    if (/^[a-z]{1,2}\d+$|^\d+[a-z]$/i.test(part)) return part !== name && !/^h\d$/.test(part);
    const humps = part.match(/[A-Z]/g)?.length ?? 0;
    return part.length >= 5 && (!/[aeiouy\d]/i.test(part) || (humps * 3 >= part.length && humps < part.length));
  });
}

/** Whether the name tells how the element is at the moment, as `in-stock` does, and not what it is. */
export function isState(name: string): boolean {
  return wordsOf(name).some((word) => STATE_WORDS.has(word));
}

export function isStyling(name: string): boolean {
  return STYLING.test(name);
}

/** The part that a person wrote of a class such as `Price_value__x7Kq2`. */
export function writtenStem(name: string): string | undefined {
  const stem = (/^(\w+__\w+-|\w{4,}-(?=sc-))/.exec(name) ??
    /^([a-z][\w-]{3,}?(?:__|--|_|-))[a-z\d]{2,10}_?$/i.exec(name))?.[1];
  return stem && !isGenerated(stem) && !isState(stem) ? stem : undefined;
}
