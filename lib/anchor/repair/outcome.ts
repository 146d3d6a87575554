import type { Scope } from '@/lib/extract/select';
import { t } from '@/lib/i18n/repair';
import type { Anchors, FieldAnchor } from '@/lib/model/anchors';
import type { Field } from '@/lib/model/field';
import type { Recipe } from '@/lib/model/watch';
import { hitOf } from './matches';
import { textOf } from './print';
import { overlap, share } from './similarity';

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

/** What became of a field: the field itself, a copy with a new selector, or that it is gone or in doubt. */
export type Fate = Field | 'gone' | 'unsure';

/** The field, reading from an element's selector what it read before. */
export function reselected(field: Field, { part }: FieldAnchor, selector: string | undefined): Fate {
  if (!selector || part === '#part') return 'unsure';
  if (part === '#text') return { ...field, selector, exclude: [':scope > *'] };
  return part ? { ...field, selector, attribute: part } : { ...field, selector };
}

/** The result for a recipe whose fields met these fates, and whose rows are now found by `item`. */
export function outcomeOf(recipe: Recipe, fates: Fate[], item = recipe.item): Located {
  const namesWhere = (test: (fate: Fate | undefined, field: Field) => boolean): string[] =>
    recipe.fields.filter((field, index) => test(fates[index], field)).map((field) => field.name);
  const unsure = namesWhere((fate) => fate === 'unsure');
  if (unsure.length > 0) return lost('fieldsUnsure', unsure);
  const gone = namesWhere((fate) => fate === 'gone');
  const missed = namesWhere((fate, field) => fate === 'gone' && !field.mayBeAbsent);
  if (gone.length === fates.length && missed.length > 0) return lost('fieldsLost', missed);

  const moved = namesWhere((fate, field) => typeof fate === 'object' && fate !== field);
  if (moved.length === 0 && item === recipe.item) return { status: 'found', recipe, gone };
  const fields = recipe.fields.map((field, index) => (typeof fates[index] === 'object' ? fates[index] : field));
  const repair = item === recipe.item ? t('fieldsRepaired', listed(moved)) : t('listRepaired');
  return { status: 'found', recipe: { ...recipe, item, fields }, gone, repair };
}

export function lost(cause: 'otherPage' | 'listLost' | 'fieldsLost' | 'fieldsUnsure', names: string[] = []): Located {
  return { status: 'lost', reason: t(cause, listed(names)) };
}

function listed(names: string[]): { names: string; count: number } {
  return { names: names.map((name) => `“${name}”`).join(', '), count: names.length };
}

/** A field that now reads another field's element has not been found, unless the two always read alike. */
export function withoutClashes(fates: Fate[], anchors: Anchors, scopes: Scope[]): Fate[] {
  const textsOf = ({ name }: Field): string[] => anchors.fields[name]?.print.texts ?? [];
  const readsOthers = (field: Field, other: Field, scope: Scope): boolean => {
    const [own, others] = [hitOf(scope, field), hitOf(scope, other)];
    if (!own || !others || !(own.contains(others) || others.contains(own))) return false;
    const text = textOf(own, field.attribute);
    return text === textOf(others, other.attribute) && !textsOf(field).includes(text);
  };
  const clash = (field: Field, other: Fate): boolean =>
    typeof other === 'object' &&
    [field, other].every((one) => textsOf(one).length > 0) &&
    overlap(textsOf(field), textsOf(other)) === 0 &&
    share(scopes, (scope) => readsOthers(field, other, scope)) >= 0.5;
  return fates.map((fate) => (typeof fate === 'object' && fates.some((other) => clash(fate, other)) ? 'unsure' : fate));
}
