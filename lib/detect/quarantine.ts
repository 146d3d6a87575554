import { t } from '@/lib/i18n/detection';
import type { Field } from '@/lib/model/field';
import { magnitudeOf, type QuarantinedRow, type Readings } from '@/lib/model/record';
import { SECOND } from '@/lib/model/time';

export type Objection = Pick<QuarantinedRow, 'cause' | 'reason'>;

export function hasBounds({ required, min, max, maxAge }: Field): boolean {
  return required === true || min !== undefined || max !== undefined || maxAge !== undefined;
}

/** Why a row cannot be believed, if one of its values is outside what the user allows. */
export function objectionTo(fields: Field[], readings: Readings, now: number): Objection | undefined {
  for (const { name, required, min, max, maxAge } of fields) {
    const value = readings[name]?.value ?? null;
    if (value === null && required) return { cause: 'required', reason: t('required', { name }) };
    const size = magnitudeOf(value);
    if (size !== undefined && min !== undefined && size < min) {
      return { cause: 'range', reason: t('belowMin', { name, value: size, limit: min }) };
    }
    if (size !== undefined && max !== undefined && size > max) {
      return { cause: 'range', reason: t('aboveMax', { name, value: size, limit: max }) };
    }
    if (maxAge !== undefined && typeof value === 'string' && now - Date.parse(value) > maxAge * SECOND) {
      return { cause: 'age', reason: t('tooOld', { name, value }) };
    }
  }
  return undefined;
}
