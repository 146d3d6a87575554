const words = (list: string): string[] => list.split(/\s+/);

const SECTIONS = words('thead tbody tfoot');
const TABLE_PARENTS: Record<string, string[]> = {
  ...Object.fromEntries([...SECTIONS, 'caption', 'colgroup'].map((name) => [name, ['table']])),
  tr: SECTIONS,
  td: ['tr'],
  th: ['tr'],
  col: ['colgroup'],
};
const TABLE_PARTS = new Set(Object.values(TABLE_PARENTS).flat());
const ENDS_PARAGRAPH = new Set(
  words(`address article aside blockquote center dd details dialog div dl dt fieldset figcaption figure footer form h1 h2
  h3 h4 h5 h6 header hgroup hr li main menu nav ol p pre search section summary table ul`),
);
const NEVER_NESTED = new Set(words('a button form'));

/** Whether the HTML parser, given this element's markup, would put it somewhere else. */
export function parserWouldMove({ localName: name, parentElement: parent }: Element): boolean {
  if (!parent) return false;
  if (Object.hasOwn(TABLE_PARENTS, name)) return !TABLE_PARENTS[name]?.includes(parent.localName);
  if (TABLE_PARTS.has(parent.localName)) return true;
  if (NEVER_NESTED.has(name) && parent.closest(name)) return true;
  if (name === 'li' && parent.closest('li, ul, ol')?.localName === 'li') return true;
  if (/^h\d$/.test(name) && /^h\d$/.test(parent.localName)) return true;
  return ENDS_PARAGRAPH.has(name) && parent.closest('p') !== null;
}
