import type { Channel } from '@/lib/model/channel';
import type { Settings } from '@/lib/model/settings';
import type { Watch } from '@/lib/model/watch';
import { database, write } from './database';
import { updateSettings } from './settings';
import { saveWatches } from './watch-edits';
import { definitionOf } from './watches';

export async function readDefinitions(): Promise<{ watches: Watch[]; channels: Channel[] }> {
  const transaction = (await database()).transaction(['watches', 'channels']);
  const [watches, channels] = await Promise.all([
    transaction.objectStore('watches').getAll(),
    transaction.objectStore('channels').getAll(),
  ]);
  return { watches: watches.map(definitionOf), channels };
}

export async function storeImport(
  { watches, channels, settings }: { watches: Watch[]; channels: Channel[]; settings: Partial<Settings> },
  now: number,
): Promise<void> {
  await write(['channels'], async (transaction) => {
    await Promise.all(channels.map((channel) => transaction.objectStore('channels').add(channel)));
  });
  await updateSettings(settings);
  await saveWatches(watches, now);
}
