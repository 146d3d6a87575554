import { setTimeout as pause } from 'node:timers/promises';
import type { ScriptingApi, WatchStatus } from '@/lib/client/api';
import { diffLines, recordLabel } from '@/lib/format/change';
import type { Change } from '@/lib/model/change';
import { SECOND } from '@/lib/model/time';
import type { ProgressFile } from './progress';

export type Wording = (change: Change, watch: WatchStatus | undefined) => string;

export const asJson: Wording = (change) => JSON.stringify({ ...change, unread: undefined });

export const asSentence: Wording = (change, watch) => {
  const time = new Date(change.detectedAt).toLocaleTimeString();
  if (!watch) return `${time}  ${change.type}`;
  const lines = diffLines(watch, change).map(({ label, from, to }) => `${label} ${from} → ${to}`);
  const what = { created: 'new', removed: 'gone', updated: lines.join(', ') }[change.type];
  const label = recordLabel(watch, change.values);
  return `${time}  ${watch.name}: ${label === watch.name ? '' : `${label}: `}${what}`;
};

const STATUS_GAP = 10 * SECOND;

/** Prints each logged change once, carrying on from where the last run stopped, until `signal`. Faults go to stderr. */
export async function followChanges(
  api: ScriptingApi,
  { progress, wording, signal }: { progress: ProgressFile; wording: Wording; signal: AbortSignal },
): Promise<void> {
  let watches = new Map<string, WatchStatus>();
  let statusAt = 0;
  while (!signal.aborted) {
    if (Date.now() - statusAt > STATUS_GAP) {
      const current = await api.watches();
      for (const watch of current) reportFault(watch, watches.get(watch.id));
      watches = new Map(current.map((watch) => [watch.id, watch]));
      statusAt = Date.now();
    }
    const changes = await api.changesAfter(progress.read().printed);
    if (changes.length === 0) await pause(SECOND / 2);
    else {
      await print(changes.map((change) => `${wording(change, watches.get(change.watchId))}\n`).join(''));
      progress.update({ printed: changes.at(-1)?.id });
    }
  }
}

function print(text: string): Promise<void> {
  return new Promise((resolve, reject) => process.stdout.write(text, (error) => (error ? reject(error) : resolve())));
}

function reportFault(watch: WatchStatus, before: WatchStatus | undefined): void {
  const faultOf = (status?: WatchStatus): string | undefined =>
    status && ['failing', 'broken', 'held'].includes(status.status) ? status.reason : undefined;
  const fault = faultOf(watch);
  if (fault !== faultOf(before)) console.error(`${watch.name}: ${fault ?? 'working again.'}`);
}
