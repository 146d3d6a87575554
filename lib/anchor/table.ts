import { visibleText } from '@/lib/extract/visible-text';

const MOST_HEADER_ROWS = 4;
const LONGEST_ROW_SPAN = 100;

/** The cell of `row` that holds an element, passing over the cells of nested tables. */
export function cellIn(row: Element, element: Element): HTMLTableCellElement | undefined {
  return cellsOf(row).find((cell) => cell.contains(element));
}

export function cellsOf(row: Element): HTMLTableCellElement[] {
  const cells: HTMLTableCellElement[] = [];
  for (let child = row.firstElementChild; child; child = child.nextElementSibling) {
    if (child.localName === 'td' || child.localName === 'th') cells.push(child as HTMLTableCellElement);
  }
  return cells;
}

/** For each of a run of rows, the cell that covers each column. A spanning cell appears once for every slot. */
function gridOf(rows: Element[]): HTMLTableCellElement[][] {
  const grid: HTMLTableCellElement[][] = rows.map(() => []);
  rows.forEach((row, top) => {
    let column = 0;
    for (const cell of cellsOf(row)) {
      while (grid[top]?.[column]) column++;
      const covered = grid.slice(top, cell.rowSpan === 0 ? undefined : top + cell.rowSpan);
      for (const slots of covered) for (let offset = 0; offset < cell.colSpan; offset++) slots[column + offset] = cell;
      column += cell.colSpan;
    }
  });
  return grid;
}

/** The cell that covers each column of one row, counting cells that reach down from the rows above. */
export function slotsOf(row: Element): HTMLTableCellElement[] {
  const width = widthOf(row.parentElement?.firstElementChild ?? row);
  const rows = [row];
  // No cell reaches into a row that is as wide as the first, so the rows above such a row do not matter.
  for (
    let top = row;
    widthOf(top) < width && top.previousElementSibling && rows.length < LONGEST_ROW_SPAN;
    rows.push(top)
  ) {
    top = top.previousElementSibling;
  }
  return gridOf(rows.reverse()).at(-1) ?? [];
}

/** The first column that a cell covers, from 0. */
export function columnOf(cell: Element): number {
  return cell.parentElement ? slotsOf(cell.parentElement).indexOf(cell as HTMLTableCellElement) : -1;
}

/**
 * The rows that name a table's columns: its `thead`, its leading rows of `th`, or a first row of `td` that reads
 * like a header. When the first row of data is known, the rows above it are the header whatever they are made of.
 */
export function headerRows(table: HTMLTableElement, firstDataRow?: Element): HTMLTableRowElement[] {
  const leading = leadingRows(table);
  const marked = leading.findIndex((row) => !isMarkedAsHeader(row));
  if (marked !== 0) return marked < 0 ? leading.slice(0, MOST_HEADER_ROWS) : leading.slice(0, marked);
  if (firstDataRow) return leading.slice(0, Math.max(0, leading.indexOf(firstDataRow as HTMLTableRowElement)));
  const [first, ...below] = leading;
  return first && readsLikeHeader(first, below) ? [first] : [];
}

/** The name of each column, or '' where it has none. Stacked headers are joined; a title across the table is not one. */
export function columnHeaders(table: HTMLTableElement, firstDataRow?: Element): string[] {
  const grid = gridOf(headerRows(table, firstDataRow));
  const named = grid.filter((slots) => slots.length === 1 || new Set(slots).size > 1);
  return Array.from({ length: Math.max(0, ...named.map((slots) => slots.length)) }, (_, column) =>
    [...new Set(named.flatMap((slots) => slots[column] ?? []))]
      .map((cell) => visibleText(cell))
      .join(' ')
      .replace(/\s+/g, ' ')
      .trim(),
  );
}

/** The header above the cell that holds an element. */
export function headerOf(element: Element): string | undefined {
  const cell = element.closest('td, th');
  const table = cell?.closest('table');
  return (cell && table && columnHeaders(table)[columnOf(cell)]) || undefined;
}

/** Walks the first rows by hand, because `table.rows` lists them all. */
function leadingRows(table: HTMLTableElement): HTMLTableRowElement[] {
  const rows: HTMLTableRowElement[] = [];
  const collect = (parent: Element): void => {
    for (let child = parent.firstElementChild; child; child = child.nextElementSibling) {
      if (rows.length > MOST_HEADER_ROWS) return;
      if (child.localName === 'tr') rows.push(child as HTMLTableRowElement);
      else if (child.localName === 'thead' || child.localName === 'tbody') collect(child);
    }
  };
  collect(table);
  return rows;
}

function isMarkedAsHeader(row: Element): boolean {
  if (row.parentElement?.localName === 'thead') return true;
  const cells = cellsOf(row);
  const isHeading = (cell: Element): boolean => cell.localName === 'th' && cell.getAttribute('scope') !== 'row';
  const isEmptyCorner = (cell: Element, index: number): boolean => index === 0 && !cell.textContent?.trim();
  return cells.some(isHeading) && cells.every((cell, index) => isHeading(cell) || isEmptyCorner(cell, index));
}

/** Words above a column of figures, or a bold row above plain ones. */
function readsLikeHeader(first: Element, below: Element[]): boolean {
  const cells = cellsOf(first);
  if (cells.length < 2 || below.length === 0 || cells.some(isFigure)) return false;
  const overFigures = cells.some(
    (cell, index) =>
      /\p{L}{3}/u.test(cell.textContent ?? '') &&
      below.filter((row) => isFigure(cellsOf(row)[index])).length > below.length / 2,
  );
  return overFigures || (isBold(first) && !below.every(isBold));
}

function isFigure(cell: Element | undefined): boolean {
  const text = cell?.textContent?.replace(/\s/g, '') ?? '';
  return text.replace(/\D/g, '').length > text.replace(/\P{L}/gu, '').length;
}

function isBold(row: Element): boolean {
  return cellsOf(row).every((cell) => !cell.textContent?.trim() || cell.querySelector('b, strong'));
}

function widthOf(row: Element): number {
  return cellsOf(row).reduce((width, cell) => width + cell.colSpan, 0);
}
