import type { FieldAnchor } from '@/lib/model/anchors';
import type { Field } from '@/lib/model/field';
import { slotsOf } from '../table';
import { followColumn, renumbered } from './columns';
import { hitOf, isPositional, readsMany } from './matches';
import { type Fate, reselected } from './outcome';
import { namesOf } from './print';
import { type Rows, searchRows } from './row-search';
import { selectorForMost } from './row-selector';
import { columnIn, firstHits } from './rows';
import { common, sameOrder, share } from './similarity';
import { rowFieldHolds, standsInRow } from './still';

/** What became of one field of a list. */
export function rowFieldFate(field: Field, anchor: FieldAnchor, list: Rows): Fate {
  if (field.selector === ':scope' && !field.attribute) return field;
  const hits = firstHits(list.items, field);
  const found = hits.map(({ row }) => row);
  const rows = [...new Set([...found, ...list.rows])];
  if (anchor.column && list.now.length > 1) return followHeader(field, anchor, list, rows);
  // A field that reads every match has whichever first, so its values and neighbours say nothing.
  const keepsMatches = readsMany(field) && !list.isRebuilt && hits.length > 0;
  if (keepsMatches && hits.every(({ hit, row }) => standsInRow(anchor, hit, row))) return field;
  const holds = sameOrder(list.known, list.now) && rowFieldHolds(anchor, anchor.optional ? found : rows);
  return holds
    ? field
    : searchRows(field, rows[0]?.localName === 'tr' ? anchor : outOfTable(anchor), { ...list, rows }, (row) => row);
}

/** When a table is rebuilt as something else, a column's header is looked for as a label. */
function outOfTable(anchor: FieldAnchor): FieldAnchor {
  const label = anchor.column?.header;
  return label
    ? { ...anchor, print: { ...anchor.print, label, labelled: true, before: [], after: [], trail: [] } }
    : anchor;
}

function followHeader(field: Field, anchor: FieldAnchor, list: Rows, rows: Element[]): Fate {
  const column = followColumn(anchor, list);
  const full = rows.filter((row) => new Set(slotsOf(row)).size > 1);
  const readsColumn = (selector: string): boolean => {
    const columns = full.flatMap((row) => [hitOf(row, { selector }) ?? []].flat().map((hit) => columnIn(row, hit)));
    return share(columns, (at) => at === column) > 0.5;
  };
  const hit = full.map((row) => hitOf(row, field)).find(Boolean);
  // A cell that is selected by its own name is the same cell under any header, but `column-2` is only a position.
  const names = hit && !isPositional(field.selector) ? common([anchor.print.names, namesOf(hit)]) : [];
  const isNamed = names.length > 0 && !names.some((name) => /\d$/.test(name));
  if (typeof column === 'string') return isNamed && !anchor.lookAlikes.length ? field : column;

  const shifted = renumbered(field.selector, column - (anchor.column?.index ?? 0));
  const selector = [field.selector, shifted].find(readsColumn);
  const moved = {
    ...anchor,
    selector: selector ?? anchor.selector,
    absent: false,
    column: { index: column, header: '' },
  };
  const reading = selector && selector !== field.selector ? { ...field, selector } : field;
  const inColumn = full.filter((row) => hitOf(row, reading));
  if (selector && rowFieldHolds(moved, inColumn)) return reading;
  if (anchor.print.path.length > 0)
    return searchRows(reading, moved, { ...list, rows: full }, (row) => slotsOf(row)[column]);
  if (selector) return reading;
  const cells = full.map((row) => ({ row, target: slotsOf(row)[column] ?? null }));
  return reselected(field, anchor, selectorForMost(field, cells));
}
