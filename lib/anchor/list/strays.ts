import { headerRows } from '../table';
import { leavesOf } from './leaves';

const ADVERT_NAME = /(?:^|[\s_-])(?:ads?|advert\w*|adsbygoogle|adslot|sponsor(?:ed)?|promoted)(?:$|[\s_-])/i;
const ADVERT_LABEL =
  /^(?:Ads?|[Aa]dvert(?:isement)?|ADVERTISEMENT|[Ss]ponsored|SPONSORED|Promoted|Anzeige|Gesponsert|Werbung|Publicité|Sponsorisé|Patrocinado|Publicidad|Sponsorizzato|Gesponsord|Advertentie|Реклама|広告|广告)$/;
const TOTAL =
  /^(?:(?:\p{L}+ )?(?:sub-?)?totals?|total (?:général|general|due|amount|\(.*\))|sum|summe|gesamt(?:summe)?|insgesamt|totale|totaal|totalt|razem|итого|всего|合計|合计|总计)\s*:?$/iu;
const HEADER_NAME = /(?:^|[\s_-])(?:header|head|heading|headings|thead)(?:$|\s)/i;

/** The rows without headers, totals, adverts and blanks. A mark that most rows bear marks nothing. */
export function withoutStrays(rows: Element[]): Element[] {
  const kept = new Set(rows.filter((row) => !isBlank(row) && !row.matches('thead > *, tfoot > *')));
  const tables = new Set(rows.flatMap((row) => (row.localName === 'tr' && row.parentElement) || []));
  for (const body of tables) {
    const table = body.closest('table');
    for (const header of table ? headerRows(table) : []) kept.delete(header);
  }
  const candidates = [...kept];
  const firstWords = new Map(candidates.map((row) => [row, leavesOf(row, 3).map(wordsIn)]));
  const tests = [
    (row: Element) => isHeader(row),
    (row: Element) => ADVERT_NAME.test(`${row.id} ${row.getAttribute('class')}`) || row.hasAttribute('data-ad'),
    (row: Element) => firstWords.get(row)?.some((words) => ADVERT_LABEL.test(words)),
    (row: Element) => TOTAL.test(firstWords.get(row)?.[0] ?? '') && !row.matches(':has(a[href])'),
  ];
  for (const isStray of tests) {
    const strays = candidates.filter(isStray);
    if (strays.length <= candidates.length / 2) for (const stray of strays) kept.delete(stray);
  }
  return [...kept];
}

function isBlank(row: Element): boolean {
  return leavesOf(row, 1).length === 0 && !row.querySelector('a[href] img');
}

function isHeader(row: Element): boolean {
  if (row.localName === 'tr' && !row.querySelector('td')) return true;
  return HEADER_NAME.test(row.getAttribute('class') ?? '') || row.firstElementChild?.role === 'columnheader';
}

function wordsIn(leaf: Element): string {
  return (leaf.textContent ?? '').slice(0, 200).replace(/\s+/g, ' ').trim();
}
