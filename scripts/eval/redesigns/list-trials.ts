import { learnAnchors } from '@/lib/anchor/repair/learn';
import { readNode, readRows } from '@/lib/extract/rows';
import { selectElements } from '@/lib/extract/select';
import type { Row } from '@/lib/model/record';
import type { Recipe } from '@/lib/model/watch';
import { textLeaves } from './field-trials';
import { changeValue, copyOf, pickMutation, remove } from './mutations';
import { type Random, seeded } from './random';
import { STYLES } from './selectors';
import { parse, runTrial, sameRows, type Trial, textField } from './trial';

/** A list's rows, and for each field its element in every row. */
interface List {
  items: Element[];
  columns: (Element | null)[][];
}

/**
 * Seeded redesigns of a list, among them the loss of one field and of the whole list. Without `fields`, up to three
 * texts of the first row are the fields.
 */
export function mutatedList(
  html: string,
  item: string,
  fields: string[] | null,
  seed: number,
  rounds: number,
): Trial[] {
  const random = seeded(seed);
  const document = parse(html);
  const items = selectElements(document, item);
  const columnAt = (selector: string): (Element | null)[] =>
    items.map((row) => selectElements(row, selector)[0] ?? null);
  const columns = (fields ?? leafSelectors(items))
    .map(columnAt)
    .filter((column) => column.every(Boolean) && (fields || isOneThing(column)))
    .slice(0, 3);
  if (columns.length === 0 || items.length < 2) return [];
  const recipes = Object.keys(STYLES).flatMap((style) => recipeIn(style, { items, columns }));
  if (recipes.length === 0) return [];

  return Array.from({ length: rounds }, () => [undefined, undefined, undefined, undefined, 'field', 'list'] as const)
    .flat()
    .map((deleted) => {
      const { style, recipe } = random.pick(recipes);
      const { copy, twin } = copyOf(document);
      const list: List = {
        items: items.map(twin),
        columns: columns.map((column) => column.map((cell) => cell && twin(cell))),
      };
      const name = redesign(copy, list, deleted, random);
      const expected = deleted === 'list' ? [] : rowsOf(list);
      const about = `${name}; ${style} ${recipe.item} | ${recipe.fields.map((field) => field.selector).join(' | ')}`;
      return runTrial(copy, recipe, learnAnchors(document, recipe), {
        expected,
        isDeleted: deleted !== undefined,
        about,
      });
    });
}

function redesign(copy: Document, { items, columns }: List, deleted: string | undefined, random: Random): string {
  const cells = (column: (Element | null)[]): Element[] => column.filter((cell) => cell !== null);
  const [name, steps] = pickMutation(random, deleted !== undefined);
  const focus = cells(random.pick(columns));
  // A sibling inserted beside each row would be a new row, so the list's own redesign happens around its container.
  const around = random.below(2) && !items.includes(focus[0] as Element) ? focus : undefined;
  const holder = items[0]?.closest('table') ?? items[0]?.parentElement;
  for (const step of steps) step(copy, around ?? (holder ? [holder] : []), random);
  const isChanged = random.below(2) === 0;
  if (isChanged) for (const cell of cells(columns.at(-1) ?? [])) changeValue(cell, random);
  if (deleted) remove(deleted === 'field' ? focus : items);
  return `${name} ${around ? 'in' : 'around'} the rows${isChanged ? ', changed' : ''}${deleted ? `, ${deleted} deleted` : ''}`;
}

function rowsOf({ items, columns }: List): Row[] {
  const read = (cell: Element | null | undefined): string | null =>
    cell?.isConnected ? readNode(cell, textField('', '')) : null;
  return items.flatMap((item, row) =>
    item.isConnected ? [Object.fromEntries(columns.map((column, index) => [`field${index}`, read(column[row])]))] : [],
  );
}

/** The list's recipe in a style, if that style can express it. */
function recipeIn(style: string, list: List): { style: string; recipe: Recipe }[] {
  const item = STYLES[style]?.rows(list.items);
  const selectors = list.columns.flatMap((column) => STYLES[style]?.inRows(column, list.items) ?? []);
  const recipe = { item, fields: selectors.map((selector, index) => textField(`field${index}`, selector)) };
  const document = list.items[0]?.ownerDocument as Document;
  return item && sameRows(readRows(document, recipe), rowsOf(list)) ? [{ style, recipe }] : [];
}

function leafSelectors(items: Element[]): string[] {
  return items[0] ? textLeaves(items[0]).flatMap((leaf) => STYLES.positions?.inRows([leaf], items) ?? []) : [];
}

/** A position can hold different things in different rows, and then there is no right answer to look for. */
function isOneThing(column: (Element | null)[]): boolean {
  const kindOf = (cell: Element | null): string =>
    [cell, cell?.parentElement, cell?.parentElement?.parentElement].map((level) => level?.classList[0]).join();
  return new Set(column.map(kindOf)).size === 1;
}
