import type { Period } from './alert-policy';
import type { Change } from './change';
import type { Notice } from './run';

/** One line of a message: a field's before and after, or a plain statement. */
export interface AlertLine {
  /** The watch, in a message about several. */
  section?: Titled;
  /** The record, in a list. */
  record?: Titled;
  label?: string;
  from?: string;
  text: string;
}

export interface Titled {
  title: string;
  link?: string;
}

/** A finished message, in no channel's form. It is stored as it is, so every retry sends the same. */
export interface Alert extends Titled {
  /** The webhook's `type`. */
  type: string;
  at: number;
  lines: AlertLine[];
  /** Lines beyond those kept, which no channel would have room for. */
  linesLeftOut: number;
  /** The webhook's `data`. */
  data: Record<string, unknown>;
}

/** An alert that is not about one watch's check. */
export interface Message extends Titled {
  /** Names this one occasion: the id that receivers see is derived from it. */
  id: string;
  type: string;
  at: number;
  text: string;
  data: Record<string, unknown>;
  channelIds: string[];
  /** The dashboard route that its notification opens. */
  route: string[];
}

/**
 * `urgent` is sent at once, `instant` at once outside quiet hours, and a period in a digest. `linked` is `instant` for
 * a watch in a group, kept apart because it must wait for matching.
 */
export type Pace = 'urgent' | 'instant' | 'linked' | Period;

export const isPeriod = (pace: Pace): pace is Period => pace === 'hour' || pace === 'day' || pace === 'week';

export interface CheckNews {
  watchId: string;
  changeIds: string[];
  notices: Pick<Notice, 'kind' | 'text'>[];
}

/** What a commit leaves for the background: one row a check, however many channels it goes to. */
export type OutboxRow = { pace: Pace; at: number; id: string } & (CheckNews | { message: Message });

/** One alert on its way to one channel, and afterwards its entry in the delivery log. */
export interface Delivery {
  /** The idempotency key. */
  id: string;
  channelId: string;
  watchId?: string;
  title: string;
  /** The start of its text. */
  gist: string;
  /** Rises in the order that alerts arose. */
  seq: number;
  at: number;
  /** Roughly what its stored alert takes, in characters. */
  size: number;
  urgent: boolean;
  state: 'waiting' | 'delivered' | 'failed' | 'cancelled';
  attempts: number;
  /** How often the user sent it again after it had been delivered. */
  copies: number;
  dueAt: number;
  firstTriedAt?: number;
  triedAt?: number;
  /** Why it has not arrived, in plain words and without secrets. */
  problem?: string;
}

/** What sending has taught about a channel. */
export interface ChannelState {
  channelId: string;
  /** The service's own limit, or its `Retry-After`. */
  notBefore?: number;
  deliveredAt?: number;
  /** Set while the last attempt failed. */
  problem?: string;
  /** The service says that the address no longer exists, so it is left alone until the user acts. */
  gone?: boolean;
  /** A delivery has failed for good since the last one arrived, and the user has been told. */
  losing?: boolean;
}

/** `byPolicy` tells a change that the policy held back from one that would be quiet under any policy. */
export type JudgedChange = Change & { byPolicy?: true };

/** A field of one record that alerted a short while ago. */
export interface Cooling {
  until: number;
  /** The value that the user was told. */
  told: string;
  /** The change that has since left it at another value, to be sent when the cooldown ends. */
  owed?: string;
}

/** What a watch's rules must remember from one check to the next. */
export interface RuleMemory {
  watchId: string;
  /** By record, field and currency, over the log up to the entry `seq`. */
  lows?: { fields: string[]; seq: number; values: Record<string, number> };
  /** By record and field. */
  cooling: Record<string, Cooling>;
  /** When the first owed change is to be sent. */
  owedAt?: number;
}
