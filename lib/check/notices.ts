import { t } from '@/lib/i18n/detection';
import { inferKey } from '@/lib/identity/infer-key';
import { type Memory, QUARANTINE_KEPT } from '@/lib/model/memory';
import type { Notice } from '@/lib/model/run';
import type { WatchState } from '@/lib/model/state';
import type { Watch } from '@/lib/model/watch';
import type { Interpretation } from './interpret';
import type { Sighting } from './observe';

interface Input {
  watch: Watch;
  state: WatchState;
  memory: Memory;
  sighting: Sighting;
  read: Interpretation;
}

/** What is new in a run that the user should hear of, besides its changes. `shrunk` is set when a hold begins. */
export function noticesOf(input: Input, shrunk: string | undefined): Notice[] {
  const { watch, state, sighting, read } = input;
  const notices: Notice[] = [];
  if (!watch.key && read.key.length > 0 && !state.inferredKey) {
    notices.push({ kind: 'key', text: t('keyInferred', { key: read.key.join(', ') }) });
  }
  const repair = sighting.extraction?.repair;
  if (repair) notices.push({ kind: 'repaired', text: repair.text, before: { item: watch.item, fields: watch.fields } });
  if (shrunk) notices.push({ kind: 'shrunk', text: shrunk });
  return [...notices, ...quarantineNotice(input)];
}

/** Once for each kind of fault: a page with one bad row often has another tomorrow. */
function quarantineNotice({ watch, memory, sighting, read }: Input): Notice[] {
  const told = new Set(memory.quarantine?.map((row) => row.cause));
  const untold = read.quarantine.slice(0, QUARANTINE_KEPT).find((row) => !told.has(row.cause));
  if (!untold) return [];
  const rows = sighting.rows.map(({ readings }) => readings);
  const betterKey = untold.cause === 'duplicate-key' && inferKey(watch.fields, rows)?.join(', ');
  const offer = betterKey && betterKey !== read.key.join(', ') ? ` ${t('betterKey', { key: betterKey })}` : '';
  return [
    { kind: 'quarantine', text: t('quarantine', { count: read.quarantine.length, reason: untold.reason }) + offer },
  ];
}
