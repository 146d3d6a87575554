import type { Checkpoint } from '@/lib/model/evidence';
import type { Field } from '@/lib/model/field';
import type { Value } from '@/lib/model/record';

type Values = Record<string, Value>;

export interface RecordPair {
  key: string;
  /** Undefined on the side where the record did not exist. */
  sides: [Values | undefined, Values | undefined];
  /** The tracked fields that differ, when both sides exist. */
  differing: string[];
}

export function pairRecords(left: Checkpoint['records'], right: Checkpoint['records'], fields: Field[]): RecordPair[] {
  const [before, after] = [left, right].map((records) => new Map(records.map(({ key, values }) => [key, values])));
  const tracked = fields.filter((field) => field.tracked).map(({ name }) => name);
  return [...new Set([...right, ...left].map(({ key }) => key))].map((key) => {
    const [a, b] = [before?.get(key), after?.get(key)];
    const differs = (name: string): boolean => JSON.stringify(a?.[name] ?? null) !== JSON.stringify(b?.[name] ?? null);
    return { key, sides: [a, b], differing: a && b ? tracked.filter(differs) : [] };
  });
}

export function isDifferent({ sides, differing }: RecordPair): boolean {
  return differing.length > 0 || sides.includes(undefined);
}
