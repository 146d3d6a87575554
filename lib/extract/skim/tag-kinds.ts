// What the HTML standard's tree construction does with each tag, as bits.
export const VOID = 1;
export const RAW_TEXT = 2;
export const FORMATTING = 4;
export const SPECIAL = 8;
/** Ends the search for an open element "in scope". */
export const SCOPE = 16;
export const CLOSES_P = 32;
export const HEADING = 64;
export const TABLE_PART = 128;
/** Holds only table parts; anything else is moved out of the table. */
export const TABLE_FRAME = 256;
/** Breaks out of SVG. */
export const LEAVES_SVG = 512;
/** Has rules of its own that are not modelled, or that browsers disagree on. */
export const UNMODELLED = 1024;
/** Its start and end tags change nothing that is modelled. */
export const ROOT = 2048;

const BLOCKS = `address article aside blockquote center details dir div dl fieldset figcaption figure footer form header
  hgroup listing main menu nav ol p pre section summary ul li dd dt hr table xmp h1 h2 h3 h4 h5 h6`;

const groups: [number, string][] = [
  [VOID, 'area base basefont bgsound br col embed hr image img input keygen link meta param source track wbr'],
  [RAW_TEXT, 'iframe noembed noframes script style textarea title xmp'],
  [FORMATTING, 'a b big code em font i nobr s small strike strong tt u'],
  [SPECIAL | CLOSES_P, BLOCKS],
  [CLOSES_P, 'dialog search'],
  [SPECIAL, 'button colgroup noscript select tbody tfoot thead tr'],
  [SPECIAL | SCOPE, 'applet caption marquee object table td template th'],
  [HEADING, 'h1 h2 h3 h4 h5 h6'],
  [TABLE_PART, 'caption col colgroup tbody td tfoot th thead tr'],
  [TABLE_FRAME, 'colgroup table tbody tfoot thead tr'],
  [LEAVES_SVG, 'b big blockquote body br center code dd div dl dt em embed font h1 h2 h3 h4 h5 h6 head hr i img li'],
  [LEAVES_SVG, 'listing menu meta nobr ol p pre ruby s small span strike strong sub sup table tt u ul var'],
  [
    UNMODELLED,
    'applet dialog frame frameset isindex keygen marquee math nobr plaintext rb rp rt rtc search selectedcontent',
  ],
  [ROOT, 'body head html'],
];

const kinds = new Map<string, number>();
for (const [kind, names] of groups) {
  for (const name of names.split(/\s+/)) kinds.set(name, (kinds.get(name) ?? 0) | kind);
}

export function kindOf(name: string): number {
  return kinds.get(name) ?? 0;
}
