import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { database, openDatabase } from '@/lib/store/database';
import { migrations } from '@/lib/store/migrations';
import { readSettings, updateSettings } from '@/lib/store/settings';

test('a step that fails leaves the data as it was, and a later step runs once over it', async () => {
  await updateSettings({ hostGapMs: 5 });
  const double = async (_database, transaction) => {
    const meta = transaction.objectStore('meta');
    await meta.put({ hostGapMs: (await meta.get('settings')).hostGapMs * 2 }, 'settings');
  };
  const fail = () => Promise.reject(new Error('No room'));

  await expect(openDatabase([...migrations, double, fail])).rejects.toThrow();
  expect([(await database()).version, (await readSettings()).hostGapMs]).toEqual([migrations.length, 5]);

  (await openDatabase([...migrations, double])).close();
  const upgraded = await openDatabase([...migrations, double]);
  expect(await upgraded.get('meta', 'settings')).toEqual({ hostGapMs: 10 });
});
