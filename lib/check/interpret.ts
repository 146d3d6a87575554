import { type Edits, editsSince, marksOf } from '@/lib/detect/edits';
import { comparable } from '@/lib/detect/readings';
import { isList } from '@/lib/format/change';
import { t } from '@/lib/i18n/detection';
import { t as reading } from '@/lib/i18n/reading';
import { type Identified, identify } from '@/lib/identity/identify';
import { inferKey } from '@/lib/identity/infer-key';
import { CheckFailure } from '@/lib/model/failure';
import type { StoredRecord } from '@/lib/model/record';
import type { DefinitionMarks, WatchState } from '@/lib/model/state';
import { SUPPLIED } from '@/lib/model/supplied-fields';
import type { Watch } from '@/lib/model/watch';
import type { Sighting } from './observe';

/** A sighting's rows as records, and how they stand to the stored ones. */
export interface Interpretation extends Identified {
  key: string[];
  marks: DefinitionMarks;
  edits: Edits;
  /** Nothing stored can be compared with these records. */
  baseline: boolean;
  goneFields: string[];
}

export function interpret(watch: Watch, state: WatchState, stored: StoredRecord[], sighting: Sighting): Interpretation {
  // In XML, an item selector that is wrong and a list that is empty look the same.
  if (
    watch.source === 'xml' &&
    sighting.rows.length === 0 &&
    state.observation?.definition.scope !== marksOf(watch, []).scope
  ) {
    throw new CheckFailure('selector', reading('noItems', { selector: watch.item ?? '' }));
  }
  const key = keyOf(watch, state, sighting);
  const marks = marksOf(watch, key);
  const edits = editsSince(state, marks);
  const identity = { fields: watch.fields, key, inferred: isList(watch) && !watch.key };
  const identified = identify(sighting.rows, edits.rekeyed ? [] : stored, identity, sighting.at);
  if (identified.quarantine.length > 0 && identified.seen.size + identified.quarantined.size === 0) {
    throw new CheckFailure('selector', t('keyEmpty', { key: key.join(', ') }));
  }

  const goneFields = watch.fields
    .filter(
      ({ name }) => sighting.rows.length > 0 && sighting.rows.every(({ readings }) => readings[name]?.raw === null),
    )
    .map(({ name }) => name);
  refuseBadEdit(watch, state, marks, goneFields);
  const otherRecords = edits.rescoped && (!isList(watch) || !stored.some((record) => identified.seen.has(record.key)));
  const baseline = edits.rekeyed || otherRecords;
  if (!baseline && watch.preset === 'product') refuseOtherProduct(watch, stored, sighting, goneFields);
  return { ...identified, key, marks, edits, baseline, goneFields };
}

function keyOf(watch: Watch, { inferredKey }: WatchState, { rows }: Sighting): string[] {
  if (!isList(watch)) return [];
  if (watch.key) return watch.key;
  if (inferredKey?.every((name) => watch.fields.some((field) => field.name === name))) return inferredKey;
  if (watch.source === 'feed') return ['id'];
  if (rows.length === 0) return [];
  const key = inferKey(
    watch.fields,
    rows.map(({ readings }) => readings),
  );
  if (!key) throw new CheckFailure('no-key', t('keyNotFound'));
  return key;
}

/** A selector that was just edited and finds nothing is a mistake, not an empty field. */
function refuseBadEdit(watch: Watch, { observation }: WatchState, marks: DefinitionMarks, goneFields: string[]): void {
  const mistaken = watch.fields.find(({ name, selector, mayBeAbsent }) => {
    const earlierPlace = observation?.definition.fields[name]?.[0];
    const wasMoved = earlierPlace !== undefined && earlierPlace !== marks.fields[name]?.[0];
    return wasMoved && goneFields.includes(name) && !mayBeAbsent && selector !== SUPPLIED;
  });
  if (mistaken)
    throw new CheckFailure('selector', reading('noFields', { name: mistaken.name, selector: mistaken.selector }));
}

/** Any page has a name, so one with another name and no offer is not the product's page. */
function refuseOtherProduct(watch: Watch, [record]: StoredRecord[], { rows }: Sighting, goneFields: string[]): void {
  const tracked = watch.fields.filter((field) => field.tracked && field.name !== 'name');
  const hadOffer = tracked.some(({ name }) => comparable(record?.readings[name]) !== '');
  const renamed = comparable(record?.readings.name) !== comparable(rows[0]?.readings.name);
  if (hadOffer && renamed && tracked.every(({ name }) => goneFields.includes(name))) {
    throw new CheckFailure('selector', reading('noProduct'));
  }
}
