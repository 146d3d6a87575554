import type { Decision, GroupSettings, Link } from '@/lib/model/link';
import type { StoredRecord } from '@/lib/model/record';
import type { WatchState } from '@/lib/model/state';
import type { StoredWatch } from '@/lib/model/watch';
import { database } from '../database';
import { ofWatch, type ReadTransaction } from '../schema';

export interface Member {
  watch: StoredWatch;
  state: WatchState;
  records: StoredRecord[];
}

/** A group as it stood at one instant. */
export interface GroupContents {
  /** Oldest watch first. */
  members: Member[];
  settings: GroupSettings;
  decisions: Decision[];
  stamp: string;
}

export async function settingsOfGroup(transaction: ReadTransaction, name: string): Promise<GroupSettings> {
  return (await transaction.objectStore('groups').get(name)) ?? { name, rules: [], revision: 0 };
}

/** Differs whenever something that a group's links or its screen depend on has been written. */
async function stampOf(transaction: ReadTransaction, group: string, watches: StoredWatch[]): Promise<string> {
  const [settings, ...states] = await Promise.all([
    settingsOfGroup(transaction, group),
    ...watches.map(({ id }) => transaction.objectStore('states').get(id)),
  ]);
  const marks = watches.map(({ id, revision, createdAt }, index) => {
    const { recordsVersion, lastChangeAt, failures } = states[index] as WatchState;
    return [id, revision, createdAt, recordsVersion, lastChangeAt, failures > 0];
  });
  return JSON.stringify([settings.revision, marks]);
}

/** The groups whose links are behind their watches, those that have lost their last watch included. */
export async function staleGroups(only?: string): Promise<string[]> {
  const transaction = (await database()).transaction(['watches', 'states', 'groups', 'linkStamps']);
  const [watches, stamps] = await Promise.all([
    transaction.objectStore('watches').index('group').getAll(only),
    transaction.objectStore('linkStamps').getAll(only),
  ]);
  const stored = new Map(stamps.map(({ group, stamp }) => [group, stamp]));
  const groups = new Map(stamps.map(({ group }): [string, StoredWatch[]] => [group, []]));
  for (const watch of watches) {
    if (!groups.get(watch.group as string)?.push(watch)) groups.set(watch.group as string, [watch]);
  }
  const stale = await Promise.all(
    [...groups].map(async ([group, members]) =>
      (await stampOf(transaction, group, members)) === stored.get(group) ? [] : group,
    ),
  );
  return stale.flat();
}

/** The stamp of the group as it is, and the stamp that its stored links were made from. */
export async function groupStamps(group: string): Promise<{ current: string; linked?: string }> {
  const transaction = (await database()).transaction(['watches', 'states', 'groups', 'linkStamps']);
  const watches = await transaction.objectStore('watches').index('group').getAll(group);
  const current = await stampOf(transaction, group, watches);
  return { current, linked: (await transaction.objectStore('linkStamps').get(group))?.stamp };
}

export async function readGroup(group: string): Promise<GroupContents> {
  const transaction = (await database()).transaction(['watches', 'states', 'records', 'groups', 'linkDecisions']);
  const watches = await transaction.objectStore('watches').index('group').getAll(group);
  const ids = new Set(watches.map(({ id }) => id));
  const [stamp, settings, decisions, ...members] = await Promise.all([
    stampOf(transaction, group, watches),
    settingsOfGroup(transaction, group),
    transaction.objectStore('linkDecisions').getAll(),
    ...watches.map(async (watch) => {
      // A chunk at a time, since unpacking a long list at once would freeze the screen.
      const records: StoredRecord[] = [];
      for await (const { value } of transaction.objectStore('records').iterate(ofWatch(watch.id)))
        records.push(...value.records);
      const state = (await transaction.objectStore('states').get(watch.id)) as WatchState;
      return { watch, state, records };
    }),
  ]);
  return {
    members: members.sort((a, b) => a.watch.createdAt - b.watch.createdAt),
    settings,
    decisions: decisions.filter(({ records }) => records.every(({ watchId }) => ids.has(watchId))),
    stamp,
  };
}

export async function storedLinks(group: string): Promise<Link[]> {
  return (await (await database()).get('links', group))?.links ?? [];
}
