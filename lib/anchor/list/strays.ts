import { headerRows } from '../table';
import { HEADING, leavesOf } from './leaves';

const ADVERT_NAME = /(?:^|[\s_-])(?:ads?|advert\w*|adsbygoogle|adslot|sponsor(?:ed)?|promoted)(?:$|[\s_-])/i;
const ADVERT_WORDS =
  'Ads?|AD|[Aa]dvert(?:isement)?|ADVERTISEMENT|[Ss]ponsored|SPONSORED|Promoted|Anzeige|Gesponsert|Werbung|Publicité|Sponsorisé|Patrocinado|Publicidad|Sponsorizzato|Gesponsord|Advertentie|Реклама|広告|广告';
const TOTAL_WORDS = 'total[est]?|totaal|sum|summe|gesamt|razem|итого|всего|合計|合计|总计';
const ADVERT_LABEL = new RegExp(`^(?:${ADVERT_WORDS})$`);
const TOTAL_LABEL = new RegExp(
  `^(?:\\p{L}+ )?(?:sub-?|ins)?(?:${TOTAL_WORDS})(?:summe| général| general| due| amount| \\(.*\\))?\\s*:?$`,
  'iu',
);
/** These spare a walk through every row of a long list. */
const MENTIONS_ADVERT = new RegExp(`(?:${ADVERT_WORDS})(?![a-z])`);
const MENTIONS_TOTAL = new RegExp(TOTAL_WORDS, 'i');
const HEADER_NAME = /(?:^|[\s_-])(?:header|head|heading|headings|thead)(?:$|\s)/i;

/** The rows without headers, totals, adverts and blanks. A mark that most rows bear marks nothing. */
export function withoutStrays(rows: Element[]): Element[] {
  const texts = new Map(rows.map((row) => [row, (row.shadowRoot ?? row).textContent ?? '']));
  const kept = new Set(rows.filter((row) => !isBlank(row, texts.get(row) ?? '')));
  for (const group of new Set(rows.map((row) => row.parentElement))) {
    const table = group?.matches('thead, tbody, tfoot') ? group.closest('table') : null;
    const unwanted = table && (group?.localName === 'tbody' ? headerRows(table) : (group?.children ?? []));
    for (const row of unwanted ?? []) kept.delete(row);
  }
  const opensWith = (row: Element, mention: RegExp, label: RegExp, pieces: number): boolean =>
    mention.test(texts.get(row) ?? '') && leavesOf(row, pieces).some((leaf) => label.test(wordsIn(leaf)));
  const tests = [
    isHeader,
    isSubheading,
    (row: Element) => ADVERT_NAME.test(`${row.id} ${row.getAttribute('class')}`) || row.hasAttribute('data-ad'),
    (row: Element) => opensWith(row, MENTIONS_ADVERT, ADVERT_LABEL, 6),
    (row: Element) => opensWith(row, MENTIONS_TOTAL, TOTAL_LABEL, 1) && !row.querySelector('a[href]'),
  ];
  const candidates = [...kept];
  for (const isStray of tests) {
    const strays = candidates.filter(isStray);
    if (strays.length <= candidates.length / 2) for (const stray of strays) kept.delete(stray);
  }
  return [...kept];
}

function isBlank(row: Element, text: string): boolean {
  // Code is no text, and gives itself away by its brackets.
  const surelySpeaks = /\w/.test(text) && !/[{<;]/.test(text);
  return !surelySpeaks && leavesOf(row, 1).length === 0 && !row.querySelector('a[href] img');
}

function isHeader(row: Element): boolean {
  if (row.localName === 'tr' && row.lastElementChild?.localName === 'th' && !row.querySelector('td')) return true;
  return HEADER_NAME.test(row.getAttribute('class') ?? '') || row.firstElementChild?.role === 'columnheader';
}

/** A heading within a table may fill every column, and so look like a row of data. */
function isSubheading(row: Element): boolean {
  if (row.localName !== 'tr' || !row.querySelector(HEADING)) return false;
  const pieces = leavesOf(row, 12).filter((piece) => !piece.closest('th'));
  return pieces.length > 0 && pieces.every((piece) => piece.closest(HEADING) && !piece.closest('a[href]'));
}

function wordsIn(leaf: Element): string {
  return (leaf.textContent ?? '').slice(0, 200).replace(/\s+/g, ' ').trim();
}
