import type { Channel } from '@/lib/model/channel';
import type { Settings } from '@/lib/model/settings';
import type { Watch } from '@/lib/model/watch';

/** An entry of a file, and what became of it, in plain words. */
export interface Remark {
  name: string;
  reason: string;
}

export interface DraftWatch {
  watch: Watch;
  /** What could not be carried over. */
  notes: string[];
  /** The file gave no interval, so the user is asked for one. */
  unscheduled?: boolean;
  /** Its history was read with request headers that the file left out. */
  lostHeaders?: boolean | undefined;
}

/** What a file holds, in our own terms and validated, before anything is stored. Every format is read into this. */
export interface Draft {
  watches: DraftWatch[];
  channels: Channel[];
  /** The ids of all the file's own channels. One that was refused must not be taken for a stored one of that id. */
  namedChannels?: Set<unknown>;
  settings: Partial<Settings>;
  skipped: Remark[];
  /** What could not be carried over, of the file as a whole. */
  notes: Remark[];
}

export function emptyDraft(): Draft {
  return { watches: [], channels: [], settings: {}, skipped: [], notes: [] };
}
