import type { Anchors, FieldAnchor } from '@/lib/model/anchors';
import type { Field } from '@/lib/model/field';
import type { Recipe } from '@/lib/model/watch';
import { learnField, learnRowField, withFirstValues } from './learn-field';
import { firstMarksOf, learnList } from './learn-list';
import { anchorFor, hitOf, ownAnchor } from './matches';
import { pagePrintOf } from './page';
import { isKnownMark, itemsOf } from './rows';

/** The page's print is taken from its start, and reaches no further into a list than this. */
const ROWS_NEAR_TOP = 100;

/**
 * Fingerprints what a recipe reads on a page that is known to be good. A field that is absent, or `gone` whatever
 * its selector now finds, keeps its earlier anchor, so that it is recognised when it returns.
 */
export function learnAnchors(document: Document, recipe: Recipe, previous?: Anchors, gone: string[] = []): Anchors {
  const { item } = recipe;
  const items = item ? itemsOf(document, item) : [];
  const watched = item ? items.slice(0, ROWS_NEAR_TOP) : recipe.fields.flatMap((field) => hitOf(document, field) ?? []);
  const page = pagePrintOf(document, watched);
  if (item && items.length === 0) return previous?.item === item ? { ...previous, page } : { page, item, fields: {} };

  const list = item ? learnList(items, recipe.fields) : undefined;
  const fields = anchorEach(recipe, (field) => {
    if (gone.includes(field.name)) return asAbsent(ownAnchor(field, previous));
    const earlier = anchorFor(field, recipe, previous);
    const learned = list ? learnRowField(items, field, list.headers, earlier) : learnField(document, field, earlier);
    return learned ?? asAbsent(earlier);
  });
  return { page, item, list, fields: list ? withoutValuesAsLabels(fields) : fields };
}

/**
 * Renews the anchors of a list that holds still from its first rows alone, for a page that was only partly parsed.
 * While those rows are ones it knows, there is nothing worth storing and the same object comes back.
 */
export function refreshAnchors(document: Document, recipe: Recipe, anchors: Anchors): Anchors {
  const { list } = anchors;
  if (!list || !recipe.item || anchors.item !== recipe.item) return anchors;
  const items = itemsOf(document, recipe.item);
  const firstMarks = firstMarksOf(items, recipe.fields);
  if (firstMarks.every((mark) => isKnownMark(list, mark))) return anchors;
  const fields = anchorEach(recipe, (field) => {
    const anchor = anchorFor(field, recipe, anchors);
    return anchor && withFirstValues(anchor, items);
  });
  return { ...anchors, list: { ...list, firstMarks }, fields };
}

function anchorEach(recipe: Recipe, learn: (field: Field) => FieldAnchor | undefined): Anchors['fields'] {
  const anchors: Anchors['fields'] = {};
  for (const field of recipe.fields) {
    const anchor = learn(field);
    if (anchor) anchors[field.name] = anchor;
  }
  return anchors;
}

function asAbsent(anchor: FieldAnchor | undefined): FieldAnchor | undefined {
  return anchor && { ...anchor, absent: true };
}

/** The text before a field is no label if it is another field's value, however alike the first rows are. */
function withoutValuesAsLabels(fields: Anchors['fields']): Anchors['fields'] {
  const values = Object.values(fields).flatMap(({ print }) => print.texts);
  for (const [name, anchor] of Object.entries(fields)) {
    if (!anchor.print.label || !values.includes(anchor.print.label)) continue;
    fields[name] = { ...anchor, print: { ...anchor.print, label: '', labelled: false } };
  }
  return fields;
}
