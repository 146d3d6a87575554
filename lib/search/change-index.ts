import type { LogEntry } from '@/lib/model/change';
import { hasAll } from './terms';
import { changeText } from './text';

/** Entries read at a time: few enough that typing is not held up. */
const SLICE = 500;

export interface LogSource {
  numbers(): Promise<number[]>;
  between(first: number, last: number): Promise<LogEntry[]>;
}

interface Line {
  id: string;
  watchId: string;
  text: string;
}

interface Slice {
  /** Tells whether the log still holds the entries that were read. */
  mark: string;
  lines: Line[];
}

/** The searchable text of every change, held in memory. */
export class ChangeIndex {
  /** By the entry number divided by `SLICE`, newest first. */
  #slices = new Map<number, Slice>();
  #beganAt: number | undefined;

  constructor(private readonly log: LogSource) {}

  /** Reads what was added or deleted since the last time, newest first, so that a search need not wait for the rest. */
  async update(onProgress: (done: number, total: number) => void): Promise<void> {
    const all = await this.log.numbers();
    const [oldest] = await this.log.between(all[0] ?? 0, all[0] ?? 0);
    // A restored backup is another log under the same numbers.
    if (oldest?.at !== this.#beganAt) this.#slices.clear();
    this.#beganAt = oldest?.at;
    const marks = marksOf(all);
    this.#slices = new Map(marks.map(([place]) => [place, this.#slices.get(place) ?? { mark: '', lines: [] }]));
    const stale = marks.filter(([place, mark]) => this.#slices.get(place)?.mark !== mark);
    for (const [done, [place, mark]] of stale.entries()) {
      onProgress(done, stale.length);
      const entries = await this.log.between(place * SLICE, (place + 1) * SLICE - 1);
      const changes = entries.reverse().flatMap((entry) => entry.changes);
      const lines = changes.map((change) => ({ id: change.id, watchId: change.watchId, text: changeText(change) }));
      this.#slices.set(place, { mark, lines });
    }
    onProgress(stale.length, stale.length);
  }

  /** The ids of the newest matches. A term may also be met by the text of the change's watch. */
  search(terms: string[], watchTexts: Map<string, string>, limit: number): string[] {
    const unmet = new Map([...watchTexts].map(([id, text]) => [id, terms.filter((term) => !text.includes(term))]));
    const found: string[] = [];
    for (const { lines } of this.#slices.values()) {
      for (const { id, watchId, text } of lines) {
        if (hasAll(text, unmet.get(watchId) ?? terms) && found.push(id) === limit) return found;
      }
    }
    return found;
  }
}

/** Newest first: each slice's place, and how many entries it has up to which number. */
function marksOf(numbers: number[]): [place: number, mark: string][] {
  const marks: [number, string][] = [];
  let start = 0;
  for (const [index, seq] of numbers.entries()) {
    const place = Math.floor(seq / SLICE);
    if ((numbers[index + 1] ?? Number.POSITIVE_INFINITY) < (place + 1) * SLICE) continue;
    marks.push([place, `${index + 1 - start}:${seq}`]);
    start = index + 1;
  }
  return marks.reverse();
}
