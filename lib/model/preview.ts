import type { Cause } from './failure';
import type { QuarantinedRow, RawText, Value } from './record';

/** What a check would find, with nothing stored. */
export type Preview =
  | {
      ok: true;
      /** The first hundred of `total`. */
      records: { key: string; values: Record<string, Value>; raw: Record<string, RawText> }[];
      total: number;
      /** The fields that identify a record, given or inferred; empty for a watch of one record. */
      key: string[];
      quarantine: QuarantinedRow[];
      /** After fetching twice: the fields that follow the clock, or differ on every fetch. */
      noisy: { field: string; kind: 'clock' | 'token' }[];
    }
  | { ok: false; cause: Cause; reason: string };
