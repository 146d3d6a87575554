import { selectFirst } from '@/lib/extract/select';
import { t } from '@/lib/i18n/repair';
import type { Anchors } from '@/lib/model/anchors';
import type { Recipe } from '@/lib/model/watch';

export type Located =
  | {
      status: 'found';
      /** The selectors to read with in this check. */
      recipe: Recipe;
      /** Fields that are absent from a page that is still itself. Their selectors may now hit something else. */
      gone: string[];
      /** For the timeline. Set when the watch should keep `recipe`. */
      repair?: string;
    }
  | { status: 'empty' }
  | { status: 'lost'; reason: string };

/** Finds what a recipe was made to read. Without anchors, its selectors are taken at their word. */
export function locate(document: Document, recipe: Recipe, anchors: Anchors | undefined): Located {
  if (!anchors || holdsStill(document, recipe, anchors)) return { status: 'found', recipe, gone: [] };
  if (recipe.item) return { status: 'lost', reason: t('listLost') };
  const gone = recipe.fields.filter((field) => !selectFirst(document, field.selector)).map((field) => field.name);
  return gone.length < recipe.fields.length
    ? { status: 'found', recipe, gone }
    : { status: 'lost', reason: t('otherPage') };
}

/** The cheap test that every selector still reads what it did. */
export function holdsStill(document: Document, recipe: Recipe, anchors: Anchors): boolean {
  const selectors = recipe.item ? [recipe.item] : recipe.fields.map((field) => field.selector);
  return selectors.every((one) => !anchors.matched.includes(one) || selectFirst(document, one));
}
