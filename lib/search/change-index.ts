import type { LogEntry } from '@/lib/model/change';
import { hasAll } from './terms';
import { changeText } from './text';

/** Entries read at a time: few enough that typing is not held up. */
const SLICE = 1000;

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

  constructor(private readonly log: LogSource) {}

  /** Reads what was added or deleted since the last time, newest first, so that a search need not wait for the rest. */
  async update(onProgress: (done: number, total: number) => void): Promise<void> {
    const groups = [...Map.groupBy(await this.log.numbers(), (seq) => Math.floor(seq / SLICE))].reverse();
    const marked = groups.map(([place, numbers]) => ({ place, numbers, mark: `${numbers.length}:${numbers.at(-1)}` }));
    this.#slices = new Map(marked.map(({ place }) => [place, this.#slices.get(place) ?? { mark: '', lines: [] }]));
    const stale = marked.filter(({ place, mark }) => this.#slices.get(place)?.mark !== mark);
    for (const [done, { place, mark }] of stale.entries()) {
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
