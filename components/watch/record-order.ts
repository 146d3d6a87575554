import { magnitudeOf, type StoredRecord } from '@/lib/model/record';
import { fold } from '@/lib/search/terms';
import { plainText } from '@/lib/search/text';

export interface Sorting {
  field: string;
  descending: boolean;
}

/** Numbers by size, text as a person would order it, and empty values last either way. */
export function sortRecords(records: StoredRecord[], { field, descending }: Sorting): StoredRecord[] {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const ranked = records.map((record) => {
    const value = record.readings[field]?.value;
    return { record, size: magnitudeOf(value), text: plainText(value) };
  });
  const sign = descending ? -1 : 1;
  ranked.sort((a, b) => {
    if (!a.text || !b.text) return Number(!a.text) - Number(!b.text);
    return sign * (a.size !== undefined && b.size !== undefined ? a.size - b.size : compare(a.text, b.text));
  });
  return ranked.map(({ record }) => record);
}

const texts = new WeakMap<StoredRecord, string>();

export function recordText(record: StoredRecord): string {
  const text =
    texts.get(record) ??
    fold(
      Object.values(record.readings)
        .map(({ value, raw }) => `${plainText(value)}\n${raw === value ? '' : plainText(raw)}`)
        .join('\n'),
    );
  texts.set(record, text);
  return text;
}
