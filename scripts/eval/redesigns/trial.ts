import { type Located, locate } from '@/lib/anchor/repair/locate';
import { readRows } from '@/lib/extract/rows';
import type { Anchors } from '@/lib/model/anchors';
import type { Field } from '@/lib/model/field';
import type { Row } from '@/lib/model/record';
import type { Recipe } from '@/lib/model/watch';

export interface Trial {
  /** `moved` when the old selectors no longer read the right values, and `unmoved` when they still do. */
  kind: 'moved' | 'unmoved' | 'deleted';
  /** `right` for a deleted element is to read nothing in its place; `refused` is a failed check. */
  result: 'right' | 'refused' | 'wrong';
  repaired: boolean;
  /** Says which case this is. */
  about: string;
}

export function parse(html: string): Document {
  return new DOMParser().parseFromString(html, 'text/html');
}

export function textField(name: string, selector: string, attribute?: string): Field {
  return { name, selector, attribute, type: 'text', tracked: true };
}

/** The rows that a check would read, or nothing when it would fail. */
export function check(
  document: Document,
  recipe: Recipe,
  anchors: Anchors | undefined,
): { located: Located; rows: Row[] | undefined } {
  const located = locate(document, recipe, anchors);
  if (located.status !== 'found') return { located, rows: located.status === 'empty' ? [] : undefined };
  const blanks = Object.fromEntries(located.gone.map((name) => [name, null]));
  return { located, rows: readRows(document, located.recipe).map((row): Row => ({ ...row, ...blanks })) };
}

export function runTrial(
  document: Document,
  recipe: Recipe,
  anchors: Anchors,
  { expected, isDeleted, about }: { expected: Row[]; isDeleted: boolean; about: string },
): Trial {
  const { located, rows } = check(document, recipe, anchors);
  const holds = sameRows(readRows(document, recipe), expected);
  return {
    kind: isDeleted ? 'deleted' : holds ? 'unmoved' : 'moved',
    result: rows ? (sameRows(rows, expected) ? 'right' : 'wrong') : 'refused',
    repaired: located.status === 'found' && located.repair !== undefined,
    about,
  };
}

/** Equal but for spacing, the order of rows, and blank rows, which have no key and make no record. */
export function sameRows(first: Row[], second: Row[]): boolean {
  const flat = (rows: Row[]): string =>
    rows
      .filter((row) => Object.values(row).some((cell) => cell))
      .map((row) =>
        JSON.stringify(
          Object.keys(row)
            .sort()
            .map((name) => String(row[name] ?? '').replace(/\s/g, '')),
        ),
      )
      .sort()
      .join();
  return flat(first) === flat(second);
}
