import type { Field } from '@/lib/model/field';
import { type Cell, isNumeric, type MachineNumber, type Reading, rawTextOf } from '@/lib/model/record';
import { textMeaning } from './ages';
import { dateReader } from './date';
import { spellsNothing } from './empty';
import { enumReader } from './enum';
import { listMeaning } from './list';
import { usableLocale } from './locale';
import { machineMoney, moneyReader } from './money';
import { machineNumber, numberReader } from './number';
import { MACHINE_NUMBER } from './quantity/decimal';
import type { Meaning, Reader, ReadingContext } from './reader';
import { trimmerFor } from './trim';
import { urlReader } from './url';

export type { ReadingContext };

const MACHINE_ATTRIBUTE = /^(?:content|value|datetime|aria-valuenow|data-.*)$/i;

function readerFor({ type, vocabulary }: Field, context: ReadingContext): Reader {
  const { locale } = context;
  if (type === 'number') return numberReader(locale);
  if (type === 'money') return moneyReader(locale);
  if (type === 'date') return dateReader(context);
  if (type === 'url') return urlReader(context.baseUrl);
  return type === 'enum' ? enumReader(vocabulary) : (text) => textMeaning(text, locale);
}

/** The function that turns one field's cells into readings. Throws a `CheckFailure` if a pattern is invalid. */
export async function normaliserFor(field: Field, context: ReadingContext): Promise<(cell: Cell) => Reading> {
  const { type } = field;
  const locale = usableLocale(field.locale) ?? usableLocale(context.locale);
  const trim = await trimmerFor(field);
  const read = readerFor(field, { ...context, locale });
  const isMachineAttribute = MACHINE_ATTRIBUTE.test(field.attribute ?? '');
  const readMachine = (number: MachineNumber): Meaning | undefined =>
    type === 'money' ? machineMoney(number, locale) : machineNumber(number.digits);

  function meaningOf(written: string, machine: Partial<MachineNumber> | undefined): Meaning {
    const text = trim(written);
    if (spellsNothing(text, type)) return { value: null };
    const isAsWritten = isNumeric(type) && machine && MACHINE_NUMBER.test(text);
    const meaning = isAsWritten ? readMachine({ digits: text, currency: machine.currency }) : read(text);
    return meaning ?? { value: null, compared: textMeaning(text, locale).compared ?? text };
  }

  return (cell) => {
    const raw = rawTextOf(cell);
    if (raw === null) return { value: null, raw };
    if (type === 'list') return { ...listMeaning([raw].flat().map(trim), locale), raw };
    if (Array.isArray(raw)) return { ...meaningOf(raw.join('\n'), undefined), raw };
    const machine = typeof cell === 'string' ? undefined : (cell as MachineNumber);
    const written = isNumeric(type) && machine ? machine.digits : raw;
    return { ...meaningOf(written, machine ?? (isMachineAttribute ? {} : undefined)), raw };
  };
}
