import { withoutWww } from '@/lib/format/site';
import { t } from '@/lib/i18n/conversion';
import { messageOf } from '@/lib/model/failure';
import { limits } from '@/lib/model/limits';
import { describeProblems } from '@/lib/model/problems';
import type { WatchInput } from '@/lib/model/watch';
import { z } from '@/lib/model/zod';
import { type Draft, emptyDraft } from '../draft';
import { validateWatch } from '../validate';
import { withCredentialsAsHeader } from './request';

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
  for (const [index, entry] of entries.entries()) {
    const notes = new Set<string>();
    try {
      const input = entry.convert((text) => notes.add(text));
      const seconds = limits.shortestIntervalSeconds;
      if ((input.everySeconds ?? seconds) < seconds) {
        input.everySeconds = seconds;
        notes.add(t('tooOften', { seconds }));
      }
      const url = webAddress(input.url);
      const name = input.name?.replace(/\p{Cc}+/gu, ' ').trim() || nameFor(url);
      const result = validateWatch(withCredentialsAsHeader({ ...input, url, name }));
      if ('problems' in result) throw new Error(describeProblems(result.problems));
      draft.watches.push({ watch: result.value, notes: [...notes], unscheduled: !input.everySeconds && !input.cron });
    } catch (error) {
      const label = typeof entry.name === 'string' && entry.name ? entry.name : t('entryNumber', { number: index + 1 });
      draft.skipped.push({ name: label, reason: reasonFor(error) });
    }
  }
  return draft;
}

/** With its path, since a file often holds many pages of one site. */
function nameFor(url: string): string {
  const { host, pathname } = new URL(url);
  return (withoutWww(host) + pathname).replace(/\/$/, '').slice(0, LONGEST_NAME);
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

/** Numbers the fields that would share a name: text, text 2, text 3. */
export function withDistinctNames<Named extends { name: string }>(fields: Named[]): Named[] {
  const counts = new Map<string, number>();
  return fields.map((field) => {
    const count = (counts.get(field.name) ?? 0) + 1;
    counts.set(field.name, count);
    return count === 1 ? field : { ...field, name: `${field.name} ${count}` };
  });
}
