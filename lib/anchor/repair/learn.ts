import { selectFirst } from '@/lib/extract/select';
import type { Anchors } from '@/lib/model/anchors';
import type { Recipe } from '@/lib/model/watch';

/** Fingerprints what the recipe reads on a page that is known to be good. */
export function learnAnchors(document: Document, recipe: Recipe, previous?: Anchors): Anchors {
  const selectors = recipe.item ? [recipe.item] : recipe.fields.map((field) => field.selector);
  return { matched: selectors.filter((one) => previous?.matched.includes(one) || selectFirst(document, one)) };
}

/** Renews the fingerprints of a list from its rows alone, for a page that was only partly parsed. */
export function refreshAnchors(document: Document, recipe: Recipe, anchors: Anchors): Anchors {
  return learnAnchors(document, recipe, anchors);
}
