import { learnAnchors } from '@/lib/anchor/repair/learn';
import { readRows } from '@/lib/extract/rows';
import { selectElements } from '@/lib/extract/select';
import type { Anchors } from '@/lib/model/anchors';
import type { Row } from '@/lib/model/record';
import type { Recipe } from '@/lib/model/watch';
import { STYLES } from './selectors';
import { check, parse, sameRows } from './trial';

export interface Snapshot {
  file: string;
  html: string;
  broken: boolean;
  records: Row[];
}

/** Follows a page's history as a watch would. Gives the snapshots that were misread, and those that were repaired. */
export function replay(snapshots: Snapshot[], start: Recipe): { misread: string[]; repaired: string[] } {
  const misread: string[] = [];
  const repaired: string[] = [];
  let recipe = start;
  let anchors: Anchors | undefined;
  for (const { file, html, broken, records } of snapshots) {
    const document = parse(html);
    const { located, rows } = check(document, recipe, anchors);
    if (broken ? rows?.length : !rows || !sameRows(rows, records)) misread.push(file);
    if (located.status !== 'found') continue;
    if (located.repair) repaired.push(file);
    recipe = located.recipe;
    anchors = learnAnchors(document, recipe, anchors, located.gone);
  }
  return { misread, repaired };
}

/** The recipe that a style of selector would have given for the same list on the first snapshot. */
export function restyled(html: string, { item = '', fields }: Recipe, style: string): Recipe | undefined {
  const document = parse(html);
  const items = selectElements(document, item);
  const recipe = {
    item: STYLES[style]?.rows(items),
    fields: fields.flatMap((field) => {
      const targets = items.map((row) => selectElements(row, field.selector)[0] ?? null);
      const selector = STYLES[style]?.inRows(targets, items);
      return selector ? { ...field, selector } : [];
    }),
  };
  return recipe.item && sameRows(readRows(document, recipe), readRows(document, { item, fields })) ? recipe : undefined;
}
