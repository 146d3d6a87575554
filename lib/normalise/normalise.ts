import type { Field } from '@/lib/model/field';
import { type Cell, type Reading, rawTextOf } from '@/lib/model/record';
import { spellsNothing } from './empty';
import { enumReader } from './enum';
import { numberReader } from './number';
import type { Reader, ReadingContext } from './reader';
import { cleanText } from './text';
import { urlReader } from './url';

export type { ReadingContext };

function readerFor(field: Field, context: ReadingContext): Reader {
  if (field.type === 'number') return numberReader();
  if (field.type === 'enum') return enumReader(field.vocabulary);
  if (field.type === 'url') return urlReader(context.baseUrl);
  if (field.type !== 'money') return (value) => ({ value });
  return (text) => {
    const amount = numberReader()(text)?.value;
    return amount === undefined
      ? amount
      : { value: { amount: String(amount), currency: /\p{Sc}/u.exec(text)?.[0] ?? null } };
  };
}

export async function normaliserFor(field: Field, context: ReadingContext): Promise<(cell: Cell) => Reading> {
  const read = readerFor(field, context);
  return (cell) => {
    const raw = rawTextOf(cell);
    if (raw === null) return { value: null, raw };
    if (Array.isArray(raw)) return { value: raw.map(cleanText).sort(), raw };
    const text = cleanText(raw);
    if (spellsNothing(text, field.type)) return { value: null, raw };
    return { ...(read(text) ?? { value: null, compared: text }), raw };
  };
}
