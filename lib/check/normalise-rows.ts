import type { Field } from '@/lib/model/field';
import type { PageRows } from '@/lib/model/memory';
import type { Readings } from '@/lib/model/record';
import type { Watch } from '@/lib/model/watch';
import { normaliserFor } from '@/lib/normalise/normalise';

export async function normaliseRows(
  { rows, baseUrl, locale }: PageRows,
  fields: Field[],
  watch: Pick<Watch, 'locale'>,
  fetchedAt: number,
): Promise<Readings[]> {
  const context = { baseUrl, fetchedAt, locale: watch.locale ?? locale };
  const readers = await Promise.all(
    fields.map(async (field) => ({ ...field, read: await normaliserFor(field, context) })),
  );
  return rows.map((row) => {
    const readings: Readings = {};
    for (const { name, type, read } of readers) {
      const reading = read(row[name] ?? null);
      const hasTime = type === 'date' && !reading.span && String(reading.value).includes('T');
      readings[name] = hasTime ? { ...reading, readAt: fetchedAt } : reading;
    }
    return readings;
  });
}
