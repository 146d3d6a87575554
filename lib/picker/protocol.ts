import type { Field } from '@/lib/model/field';
import type { RawText, Row, Value } from '@/lib/model/record';
import type { Watch } from '@/lib/model/watch';

/** The part of a watch that the picker shows and sets. Channels, headers and the rest never reach a page. */
export type Editable = Pick<Watch, 'name' | 'preset' | 'item' | 'fields' | 'key' | 'pages' | 'everySeconds'>;

export interface Opening {
  task: 'pick' | 'product' | 'edit';
  /** Set when the picker was opened from the context menu. */
  menu?: { elementId?: number | undefined } | undefined;
  /** A watch that this page already has, and how many it has in all. */
  watch?: Editable | undefined;
  watchCount: number;
}

/** What the page holds now: rows that the picker read, or its markup for a preset to read. */
export interface Sample {
  url: string;
  locale: string;
  fields: Field[];
  content: { rows: Row[] } | { preset: NonNullable<Watch['preset']>; html: string };
}

export interface SampleRecord {
  values: Record<string, Value>;
  raw: Record<string, RawText>;
}

export interface Understood {
  records: SampleRecord[];
  /** The fields that would be taken to identify a row. */
  key?: string[] | undefined;
}

export interface Proposal {
  watch: Editable;
  /** Whether it replaces the watch that was opened. */
  edits: boolean;
  /** The new names of that watch's fields, by their old ones. */
  renamed: Record<string, string>;
  /** Set when the choice lies in a frame of the page. */
  frameUrl?: string | undefined;
  below?: { field: string; value: number } | undefined;
  /** What the user sees, to be held against what a fetch sees. */
  seen: { records: SampleRecord[]; total: number };
  /** Save even though the page cannot be read just now. */
  regardless: boolean;
}

export type Verdict =
  | { status: 'no-permission' }
  | { status: 'unreadable'; reason: string }
  | {
      status: 'saved';
      rendered: boolean;
      noisy: { field: string; kind: 'clock' | 'token' }[];
      alreadyMet?: string | undefined;
      /** Another page has a watch of the same thing. Which one is not for this page to know. */
      hasTwin: boolean;
    };

/** Where a change is on its page. */
export interface Whereabouts {
  item?: string | undefined;
  fields: Field[];
  key: string[];
  /** The record as last read. */
  raw: Record<string, RawText>;
  changed: string[];
  isRemoval: boolean;
}
