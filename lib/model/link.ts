import type { Money } from './record';

export interface RecordRef {
  watchId: string;
  recordKey: string;
}

export type Pair = [RecordRef, RecordRef];

export interface Link {
  records: Pair;
  /** From 0 to 1. */
  score: number;
  /** `linked` was made by matching, `suggested` waits for review, `confirmed` is the user's word. */
  state: 'linked' | 'suggested' | 'confirmed';
  /** Suggested because another record fits about as well. */
  contested?: true;
}

export type Verdict = 'confirmed' | 'rejected';

/** A record that the user chose. `print` finds it again under another key, as after the watch's key was edited. */
export interface ChosenRecord extends RecordRef {
  print?: number;
}

/** Belongs to the two records and not to a group, so that it follows watches that move. */
export interface Decision {
  id: string;
  records: [ChosenRecord, ChosenRecord];
  verdict: Verdict;
  at: number;
}

export type RuleTrigger = { when: 'below'; price: Money } | { when: 'cheaper' } | { when: 'in-stock' };

export type GroupRule = RuleTrigger & {
  id: string;
  /** Any record of the one thing that the rule is about; without it, every thing in the group. */
  thing?: ChosenRecord;
};

/** What the user set for a group. The group itself exists as long as a watch names it. */
export interface GroupSettings {
  name: string;
  rules: GroupRule[];
  /** Raised by every decision and every edit of the rules, which tells the background to look again. */
  revision: number;
}

export type Stock = 'in' | 'out' | 'later';

export interface Offer {
  price?: Money;
  /** Absent when the page does not say. */
  stock?: Stock;
}

/** By watch id. `keyedBy` names the key fields, since under another key every record would seem new. */
export type Offers = Map<string, { keyedBy: string; byKey: Map<string, Offer> }>;

export interface GroupSuggestion {
  /** The other watch's group, or a name for a new one. */
  group: string;
  watchId: string;
  watchName: string;
}

export function refId({ watchId, recordKey }: RecordRef): string {
  return `${watchId}\0${recordKey}`;
}

/** The same for either order. */
export function pairId(records: Pair): string {
  return records.map(refId).sort().join('\0');
}
