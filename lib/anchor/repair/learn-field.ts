import type { Scope } from '@/lib/extract/select';
import type { FieldAnchor } from '@/lib/model/anchors';
import type { Field } from '@/lib/model/field';
import { hasSameText } from './likeness';
import { foreignTo, leadsEntries, lookAlikesOf } from './look-alikes';
import { hitOf, hitsOf, partOf, readingOf, readsMany } from './matches';
import { printOf } from './print';
import { isUnmoved } from './still';

/** The anchor of a field that is read once on the page, or nothing when it is not there. */
export function learnField(document: Document, field: Field, previous?: FieldAnchor): FieldAnchor | undefined {
  const hit = hitOf(document, field);
  if (!hit) return undefined;
  const { selector, attribute } = field;
  const part = partOf(document, field);
  const print = printOf(hit, readingOf({ attribute, part }));
  if (previous && !previous.absent && isUnmoved(previous, print)) return { ...previous, print };

  const anchor: FieldAnchor = { selector, attribute, part, print, ...surroundingsOf(hit, document, field, part) };
  if (!leadsEntries(hit)) return anchor;
  const hasMovedDown =
    previous?.leads &&
    !hasSameText(previous.print, print) &&
    anchor.lookAlikes.some((other) => hasSameText(previous.print, other));
  return { ...anchor, leads: hasMovedDown || previous?.leads === 'rolling' ? 'rolling' : 'first' };
}

/** What a field's element could be mistaken for, in its page or its row. */
export function surroundingsOf(
  hit: Element,
  scope: Scope,
  field: Field,
  part: FieldAnchor['part'],
): Pick<FieldAnchor, 'lookAlikes' | 'foreign'> {
  const row = scope === hit.ownerDocument ? undefined : (scope as Element);
  // The other matches of such a field are the rest of its value.
  if (readsMany(field)) return { lookAlikes: [], foreign: foreignTo(hit, row) };
  const reading = readingOf({ attribute: field.attribute, part }, row);
  return { lookAlikes: lookAlikesOf(hit, hitsOf(scope, field).slice(1, 3), reading), foreign: foreignTo(hit, row) };
}
