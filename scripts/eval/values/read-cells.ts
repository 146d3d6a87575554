import type { FieldType } from '@/lib/model/field';
import type { Value } from '@/lib/model/record';
import { normaliserFor } from '@/lib/normalise/normalise';

export interface Sample {
  text: string | null;
  lang?: string;
}

export function readCells(type: FieldType, samples: Sample[]): Promise<Value[]> {
  const field = { name: 'cell', selector: 'p', type, tracked: true };
  return Promise.all(
    samples.map(async ({ text, lang }) => {
      const normalise = await normaliserFor(field, { locale: lang, baseUrl: '', fetchedAt: Date.now() });
      return normalise(text).value;
    }),
  );
}
