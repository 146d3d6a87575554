import type { Watch } from '@/lib/model/watch';
import type { Draft, DraftWatch } from './draft';
import type { Profile } from './merge';
import type { Import } from './read-import';
import { withoutForeignSecrets } from './secrets';

/** What the user decides in the preview. */
export interface Choices {
  /** For watches whose file gave no interval. */
  everySeconds: number;
  paused: boolean;
  secrets: boolean;
  settings: boolean;
  /** The ids of the watches that are not wanted. */
  leftOut: ReadonlySet<string>;
}

/** `twin`: another watch, stored or earlier in the file, reads the very same thing. */
export type Standing = 'new' | 'replaces' | 'twin';

export const isOwnFormat = (format: Import['format']): boolean => format === 'fieldwatch' || format === 'backup';

export function standingsOf({ watches }: Draft, stored: Watch[]): Map<string, Standing> {
  const readingOf = ({ url, source, preset, item, fields, request, alerts }: Watch): string =>
    JSON.stringify([url, source, preset, item, fields, request?.body, alerts?.rules]);
  const ids = new Set(stored.map(({ id }) => id));
  const readings = new Set(stored.map(readingOf));
  const standings = new Map<string, Standing>();
  for (const { watch } of watches) {
    const reading = readingOf(watch);
    standings.set(watch.id, ids.has(watch.id) ? 'replaces' : readings.has(reading) ? 'twin' : 'new');
    readings.add(reading);
  }
  return standings;
}

/** Every watch of the file as the choices would have it, wanted or not. */
export function withOptions({ format, draft }: Import, choices: Omit<Choices, 'leftOut'>): Draft {
  const allowed = isOwnFormat(format) || choices.secrets ? draft : withoutForeignSecrets(draft);
  const watches = allowed.watches.map((entry): DraftWatch => {
    const { watch, unscheduled } = entry;
    const everySeconds = unscheduled ? choices.everySeconds : watch.everySeconds;
    return { ...entry, watch: { ...watch, everySeconds, paused: watch.paused || choices.paused } };
  });
  return { ...allowed, watches, settings: choices.settings ? allowed.settings : {} };
}

/** A channel that only unwanted watches post to is not wanted either. */
export function withoutWatches(draft: Draft, leftOut: ReadonlySet<string>): Draft {
  const usedBy = (entries: DraftWatch[]): Set<string> => new Set(entries.flatMap(({ watch }) => watch.channels));
  const watches = draft.watches.filter(({ watch }) => !leftOut.has(watch.id));
  const [used, stillUsed] = [usedBy(draft.watches), usedBy(watches)];
  const isWanted = (id: string): boolean =>
    stillUsed.has(id) || !used.has(id) || id === draft.settings.alerts?.noticeChannel;
  return { ...draft, watches, channels: draft.channels.filter(({ id }) => isWanted(id)) };
}

/** Nothing that the user has is overwritten or doubled unless they say so, but editing by id is a watch file's purpose. */
export function defaultChoices({ format }: Import, standings: Map<string, Standing>, profile: Profile): Choices {
  const isUnwanted = (standing: Standing): boolean =>
    standing === 'replaces' ? format !== 'fieldwatch' : standing === 'twin' && !isOwnFormat(format);
  const leftOut = new Set([...standings].filter(([, standing]) => isUnwanted(standing)).map(([id]) => id));
  return { everySeconds: 3600, paused: false, secrets: false, settings: profile.watches.length === 0, leftOut };
}
