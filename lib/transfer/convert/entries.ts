import { t } from '@/lib/i18n/conversion';
import { messageOf } from '@/lib/model/failure';
import { limits } from '@/lib/model/limits';
import type { WatchInput } from '@/lib/model/watch';
import { z } from '@/lib/model/zod';
import { type Draft, emptyDraft } from '../draft';
import { describeProblems, validateWatch } from '../validate';

const LONGEST_NAME = 80;

/** Records something that could not be carried over. */
export type Note = (text: string) => void;

export interface ForeignEntry {
  name: unknown;
  /** Throws the reason when the entry cannot become a watch at all. */
  convert(note: Note): WatchInput;
}

/** Converts another program's entries, each of which fails alone. */
export function convertEntries(entries: ForeignEntry[]): Draft {
  const draft = emptyDraft();
  for (const [index, { name, convert }] of entries.entries()) {
    const notes = new Set<string>();
    try {
      const input = convert((text) => notes.add(text));
      const seconds = limits.shortestIntervalSeconds;
      if ((input.everySeconds ?? seconds) < seconds) {
        input.everySeconds = seconds;
        notes.add(t('tooOften', { seconds }));
      }
      const url = webAddress(input.url);
      const result = validateWatch({
        ...input,
        url,
        name: input.name?.replace(/\p{Cc}+/gu, ' ').trim() || nameFor(url),
      });
      if ('problems' in result) throw new Error(describeProblems(result.problems));
      draft.watches.push({ watch: result.value, notes: [...notes], unscheduled: !input.everySeconds && !input.cron });
    } catch (error) {
      const label = typeof name === 'string' && name ? name : t('entryNumber', { number: index + 1 });
      draft.skipped.push({ name: label, reason: reasonFor(error) });
    }
  }
  return draft;
}

/** With its path, since a file often holds many pages of one site. */
function nameFor(url: string): string {
  const { host, pathname } = new URL(url);
  return (host.replace(/^www\./, '') + pathname).replace(/\/$/, '').slice(0, LONGEST_NAME);
}

function reasonFor(error: unknown): string {
  if (error instanceof z.ZodError) return t('damagedEntry', { detail: describeProblems(error.issues) });
  return error instanceof SyntaxError ? t('damagedEntry', { detail: error.message }) : messageOf(error);
}

function webAddress(text: string): string {
  const url = text.trim();
  if (!url) throw new Error(t('noAddress'));
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) throw new Error(t('notAddress', { text: url }));
  return url;
}

/** Other programs write "not set" as null, as an empty string or by leaving the property out. */
export function unset<Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema> | undefined> {
  return z.preprocess((value) => (value === null || value === '' ? undefined : value), schema.optional());
}

/** A value that may come as a string of JSON. */
export function nestedJson<Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema>> {
  return z.preprocess((value) => (typeof value === 'string' ? JSON.parse(value) : value), schema);
}

export const looseText = unset(z.union([z.string(), z.number(), z.boolean()]).transform(String));
export const looseNumber = unset(z.coerce.number());
export const looseHeaders = unset(z.record(z.string(), z.coerce.string()));

/** One text or a list of them, without blanks. */
export const looseList: z.ZodType<string[]> = z.preprocess(
  (value) => [value ?? []].flat().filter((item) => item !== null),
  z.array(z.coerce.string().trim()).transform((items) => items.filter(Boolean)),
);

/** Numbers the fields that would share a name: text, text 2, text 3. */
export function withDistinctNames<Named extends { name: string }>(fields: Named[]): Named[] {
  const counts = new Map<string, number>();
  return fields.map((field) => {
    const count = (counts.get(field.name) ?? 0) + 1;
    counts.set(field.name, count);
    return count === 1 ? field : { ...field, name: `${field.name} ${count}` };
  });
}
