import { visibleText } from '@/lib/extract/visible-text';
import type { Print } from '@/lib/model/anchors';
import { labelOf } from '../label';
import { hasSameText, hasSoleText } from './clues';
import { sameOrder, textLikeness, withoutClosing, words } from './similarity';
import { hasText, type Survey } from './survey';

/** From 0 to 1. A label that has swapped places with its value, or has a badge after it, is still its label. */
export function labelAgreement(known: Print, now: Print): number {
  const isDisplaced = !now.labelled && [now.after[0], now.before[1]].some((text) => isLabel(known, text));
  return Math.max(textLikeness(known.label, now.label) ** 2, isDisplaced ? 0.6 : 0);
}

export function isRelabelled(known: Print, now: Print): boolean {
  return known.labelled && now.labelled && labelAgreement(known, now) < 0.36;
}

/** The label or column header is still on the page, and this element is not the one that it names. */
export function hasLeftLabel(known: Print, now: Print, survey: Survey): boolean {
  if (
    now.header &&
    known.header &&
    known.header.toLowerCase() !== now.header.toLowerCase() &&
    hasText(survey, known.header)
  )
    return true;
  if (!known.labelled || known.label === now.label || !hasText(survey, known.label)) return false;
  const isBeside = [...now.before, ...now.after].some((text) => isLabel(known, text));
  if (isRelabelled(known, now)) return !(isBeside && hasSoleText(known, now, survey));
  return !isBeside && !hasSameText(known, now) && labelAgreement(known, now) < 1;
}

function isLabel({ label }: Print, text: string | undefined): boolean {
  return label !== '' && text !== undefined && withoutClosing(text) === withoutClosing(label);
}

/** When a label has been put inside the element that used to hold only the value, the part that holds it now. */
export function valueWithin(known: Print, element: Element): Element | undefined {
  const inner = element.lastElementChild;
  const label = inner && known.inside.length < 2 ? labelOf(inner, element) : undefined;
  if (!inner || !label?.explicit || known.texts.some((text) => text.startsWith(label.text))) return undefined;
  const said = [label.text, visibleText(inner)].flatMap(words);
  return sameOrder(words(visibleText(element)), said) ? inner : undefined;
}
