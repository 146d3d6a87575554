import { XPATH_PREFIX } from '@/lib/extract/select';
import { holds, toCss, xpathSteps } from '../path';
import { fieldSelectorFor, firstMatchPath } from '../selector';
import { cellsOf } from '../table';
import { cardColumns, type Slot } from './card-columns';
import { companionOf, companionSide } from './companions';
import { identityColumn } from './identity-column';
import { leavesOf } from './leaves';
import { spread } from './sampling';
import { type Column, tableColumns } from './table-columns';

const ROWS_SAMPLED = 12;
const ROWS_COMPARED = 500;

export function sampleOf(rows: Element[], including?: Element): Element[] {
  const chosen = new Set([...spread(rows, ROWS_SAMPLED), including]);
  return rows.filter((row) => chosen.has(row));
}

/** The values that the rows have in common, in reading order. The one that holds `clicked` is always among them. */
export function columnsOf(rows: Element[], clicked?: Element): Column[] {
  const sample = sampleOf(
    rows,
    rows.find((row) => clicked && holds(row, clicked)),
  );
  const isTable = sample.every((row) => row.localName === 'tr') && sample.some((row) => cellsOf(row).length > 1);
  const side = companionSide(rows);
  const inRows = isTable && !side ? tableColumns(rows, sample) : cardColumns(sample, clicked, selectorInRow);
  const companions = side ? sample.flatMap((row) => companionOf(row, side) ?? []) : [];
  const inCompanions = cardColumns(companions, clicked, ({ targets }, holders) => {
    const path = firstMatchPath(targets, holders);
    return path && `${XPATH_PREFIX}${side}-sibling::*[1]${xpathSteps(path)}`;
  });
  const link = linkColumn(sample);
  return [
    ...inRows,
    ...inCompanions,
    ...(link.length > 0 || opensUniquely(rows) ? link : identityColumn(rows, sample)),
  ];
}

function opensUniquely(rows: Element[]): boolean {
  const some = rows.slice(0, ROWS_COMPARED);
  return new Set(some.map((row) => leavesOf(row, 1)[0]?.textContent)).size === some.length;
}

function selectorInRow({ targets, isList }: Slot, rows: Element[]): string | undefined {
  const path = isList ? firstMatchPath(targets, rows) : undefined;
  return path ? toCss(path) : fieldSelectorFor(targets, rows);
}

/** The column that an element belongs to, even one that would not have been proposed. */
export function columnAt(rows: Element[], element: Element): Column | undefined {
  const row = rows.find((candidate) => holds(candidate, element));
  const selector = row && fieldSelectorFor([element], [row]);
  const isThere = ({ targets }: Column): boolean => targets.includes(element);
  return columnsOf(rows, element).find(isThere) ?? (selector ? { selector, targets: [element] } : undefined);
}

/** The link that leads to each row's own page: the title's if it has one, and one that differs from row to row. */
function linkColumn(rows: Element[]): Column[] {
  const leadsAway = 'a[href]:not([href^="#"], [href^="javascript:" i], [href^="mailto:" i], [href^="tel:" i])';
  const linksOf = (row: Element): Element[] => (row.matches(leadsAway) ? [row] : [...row.querySelectorAll(leadsAway)]);
  const inHeading = (link: Element): boolean => link.matches(':is(h1, h2, h3, h4, h5) *, :has(h1, h2, h3, h4, h5)');
  const choices = [
    (links: Element[]) => links.find(inHeading),
    (links: Element[]) => links.find((link) => leavesOf(link, 1).length > 0),
    (links: Element[]) => links[0],
    (links: Element[]) => links.at(-1),
  ];
  const links = rows.map(linksOf);
  for (const choose of choices) {
    const targets = links.map((inRow) => choose(inRow) ?? null);
    const addresses = new Set(targets.flatMap((link) => link?.getAttribute('href') ?? []));
    const selector = addresses.size > rows.length * 0.7 ? fieldSelectorFor(targets, rows) : undefined;
    if (selector) return [{ selector, targets, attribute: 'href' }];
  }
  return [];
}
