import type { Anchors, FieldAnchor } from '@/lib/model/anchors';
import type { Field } from '@/lib/model/field';
import type { Recipe } from '@/lib/model/watch';
import { learnField } from './learn-field';
import { learnList, learnRowField } from './learn-list';
import { anchorFor, FIRST_ROWS, ownAnchor } from './matches';
import { pagePrintOf } from './page';
import { itemsOf, markOf } from './rows';

/**
 * Fingerprints what a recipe reads on a page that is known to be good. A field that is absent, or `gone` whatever
 * its selector now finds, keeps its earlier anchor, so that it is recognised when it returns.
 */
export function learnAnchors(document: Document, recipe: Recipe, previous?: Anchors, gone: string[] = []): Anchors {
  const { item } = recipe;
  const page = pagePrintOf(document);
  const items = item ? itemsOf(document, item) : [];
  if (item && items.length === 0) return previous?.item === item ? { ...previous, page } : { page, item, fields: {} };

  const list = item ? learnList(items, recipe.fields) : undefined;
  const fields = anchorEach(recipe, (field) => {
    if (gone.includes(field.name)) return asAbsent(ownAnchor(field, previous));
    const earlier = anchorFor(field, recipe, previous);
    const learned = list ? learnRowField(items, field, list.headers, earlier) : learnField(document, field, earlier);
    return learned ?? asAbsent(earlier);
  });
  return { page, item, list, fields };
}

/** Renews the anchors of a list that holds still from its first rows alone, for a page that was only partly parsed. */
export function refreshAnchors(document: Document, recipe: Recipe, anchors: Anchors): Anchors {
  const { list } = anchors;
  if (!recipe.item) return learnAnchors(document, recipe, anchors);
  if (!list || anchors.item !== recipe.item) return anchors;
  const items = itemsOf(document, recipe.item);
  const leading = items.slice(0, FIRST_ROWS);
  const fields = anchorEach(recipe, (field) => {
    const earlier = anchorFor(field, recipe, anchors);
    const learned = learnRowField(leading, field, list.headers, earlier);
    if (!learned || !earlier) return learned ?? earlier;
    // The values of the rows further down are only known from the last full reading.
    const texts = [...new Set([...learned.print.texts, ...earlier.print.texts])].slice(0, FIRST_ROWS * 4);
    return { ...learned, print: { ...learned.print, texts } };
  });
  return { ...anchors, list: { ...list, firstMarks: leading.map((row) => markOf(row, recipe.fields)) }, fields };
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
