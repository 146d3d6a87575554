import type { Anchors } from '@/lib/model/anchors';
import type { Recipe } from '@/lib/model/watch';
import { beginsEmpty } from './empty-list';
import { locateFields } from './locate-fields';
import { locateList } from './locate-list';
import type { Located } from './outcome';
import { holdsStill } from './still';

export { holdsStill, type Located };

/** Finds what a recipe was made to read. Without anchors, its selectors are taken at their word. */
export function locate(document: Document, recipe: Recipe, anchors: Anchors | undefined): Located {
  if (!anchors && beginsEmpty(document, recipe)) return { status: 'empty' };
  if (!anchors || anchors.item !== recipe.item || holdsStill(document, recipe, anchors)) {
    return { status: 'found', recipe, gone: [] };
  }
  return recipe.item ? locateList(document, recipe, anchors) : locateFields(document, recipe, anchors);
}
