import type { DetectedChange } from '@/lib/model/change';
import type { Field } from '@/lib/model/field';
import type { Value } from '@/lib/model/record';
import type { Watch } from '@/lib/model/watch';
import { fieldLabel, formatValue } from './value';

export interface DiffLine {
  name: string;
  label: string;
  from: string;
  to: string;
}

/** Each changed field with its before and after, in words. */
export function diffLines({ fields }: Pick<Watch, 'fields'>, { diff }: Pick<DetectedChange, 'diff'>): DiffLine[] {
  return Object.entries(diff).map(([name, { from, to, fromText, toText }]) => {
    const type = fields.find((field) => field.name === name)?.type;
    const sides = { from: fromText ?? formatValue(from, type), to: toText ?? formatValue(to, type) };
    // Times are shown to the minute, which would hide a change of seconds.
    const exact = sides.from === sides.to && { from: formatValue(from), to: formatValue(to) };
    return { name, label: fieldLabel(name), ...(exact || sides) };
  });
}

export function isList({ item, source }: Pick<Watch, 'item' | 'source'>): boolean {
  return item !== undefined || source === 'feed';
}

/** What a person would call a record: its title, or else its key. A watch of one record lends it its name. */
export function recordLabel(watch: Watch, values: Record<string, Value>): string {
  if (!isList(watch)) return watch.name;
  const filled = watch.fields.filter((field) => (values[field.name] ?? null) !== null);
  const isText = (field: Field): boolean => field.type === 'text';
  const field =
    filled.find(({ role }) => role === 'title') ??
    filled.find(({ name }) => /^(title|name)$/i.test(name)) ??
    filled.find((candidate) => isText(candidate) && !candidate.attribute && watch.key?.includes(candidate.name)) ??
    filled.find(isText) ??
    filled[0];
  return field ? formatValue(values[field.name], field.type) : watch.name;
}

const MOST_DETAILS = 4;

/** The first few values that describe a record beyond its label. */
export function recordDetails(watch: Watch, values: Record<string, Value>): { name: string; text: string }[] {
  const label = recordLabel(watch, values);
  return watch.fields
    .filter(({ name, type, tracked }) => tracked && type !== 'url' && (values[name] ?? null) !== null)
    .map(({ name, type }) => ({ name, text: formatValue(values[name], type) }))
    .filter(({ text }) => text !== label)
    .slice(0, MOST_DETAILS);
}

/** The record's own page, when it has one that is safe to open. */
export function recordLink({ fields }: Pick<Watch, 'fields'>, values: Record<string, Value>): string | undefined {
  return fields
    .filter(({ type }) => type === 'url')
    .map(({ name }) => values[name])
    .find((value): value is string => typeof value === 'string' && /^https?:\/\//.test(value));
}
