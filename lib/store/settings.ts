import type { Settings } from '@/lib/model/settings';
import { database, write } from './database';
import type { ReadTransaction } from './schema';

const defaultSettings: Settings = {
  hostGapMs: 1000,
  evidenceDays: 30,
  evidenceMegabytes: 200,
  historyDays: 0,
  backupEveryDays: 0,
  alerts: {},
};

async function chosenSettings(transaction: ReadTransaction): Promise<Partial<Settings>> {
  return ((await transaction.objectStore('meta').get('settings')) as Partial<Settings> | undefined) ?? {};
}

export async function settingsIn(transaction: ReadTransaction): Promise<Settings> {
  return { ...defaultSettings, ...(await chosenSettings(transaction)) };
}

export async function readSettings(): Promise<Settings> {
  return settingsIn((await database()).transaction(['meta']));
}

/** Only what the user chose is stored, so that a better default reaches everyone else. */
export function updateSettings(chosen: Partial<Settings>): Promise<void> {
  return write(['meta'], async (transaction) => {
    await transaction.objectStore('meta').put({ ...(await chosenSettings(transaction)), ...chosen }, 'settings');
  });
}
