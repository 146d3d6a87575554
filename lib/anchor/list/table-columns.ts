import { XPATH_PREFIX } from '@/lib/extract/select';
import { fieldSelectorFor } from '../selector';
import { cellsOf, columnHeaders, slotsOf } from '../table';
import { leavesOf } from './leaves';

export interface Column {
  selector: string;
  /** Its element in each row of a sample. */
  targets: (Element | null)[];
  header?: string | undefined;
  /** Every match counts, as with tags. */
  isList?: boolean;
  /** Read in place of the text: `href` for the row's link, or the one that holds its id. */
  attribute?: string;
}

/** One column for each of the table's own that holds any text. */
export function tableColumns(rows: Element[], sample: Element[]): Column[] {
  const table = rows[0]?.closest('table');
  const headers = table ? columnHeaders(table, rows[0]) : [];
  const width = Math.max(...sample.map((row) => cellsOf(row).length));
  const full = sample.filter((row) => cellsOf(row).length === width);
  const slots = slotsOf(full[0] as Element);
  const isRagged = full.length < sample.length && rows.some((row) => row.querySelector(':scope > [rowspan]'));
  const shortest = Math.min(...sample.map((row) => cellsOf(row).length));

  return cellsOf(full[0] as Element).flatMap((cell, index) => {
    const targets = full.map((row) => cellsOf(row)[index] ?? null);
    const header = headers[slots.indexOf(cell)] || undefined;
    const hasText = targets.some((target) => target && leavesOf(target, 1).length > 0);
    // An empty column with a name is waiting for its values, unless it holds pictures or buttons.
    if (!hasText && (!header || targets.some((target) => target?.firstElementChild))) return [];
    const selector = isRagged ? raggedSelector(width - index, shortest) : fieldSelectorFor(targets, full);
    return selector ? { selector, targets, header } : [];
  });
}

/** Cells that reach down take the first places of the rows below, so those rows line up only from their end. */
function raggedSelector(fromEnd: number, shortest: number): string {
  if (fromEnd <= shortest) return `:scope > :nth-last-child(${fromEnd})`;
  return `${XPATH_PREFIX}(. | preceding-sibling::tr)[*[${fromEnd}]][last()]/*[last() - ${fromEnd - 1}]`;
}
