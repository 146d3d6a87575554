import { openDB } from 'idb';
import { type Migration, migrations } from './migrations';
import type { Database, Schema, StoreName, WriteTransaction } from './schema';

const NAME = 'fieldwatch';

let connection: Promise<Database> | undefined;

/** This context's connection. One that failed, was cut or stood in an upgrade's way is opened afresh next time. */
export function database(): Promise<Database> {
  connection ??= openDatabase(migrations).catch((error: unknown) => {
    forget();
    throw error;
  });
  return connection;
}

function forget(): void {
  connection = undefined;
}

export function openDatabase(steps: Migration[]): Promise<Database> {
  return openDB<Schema>(NAME, steps.length, {
    async upgrade(upgraded, fromVersion, _toVersion, transaction) {
      // The failure reaches the caller through the open request.
      transaction.done.catch(() => undefined);
      try {
        for (const step of steps.slice(fromVersion)) await step(upgraded, transaction);
      } catch {
        transaction.abort();
      }
    },
    blocking(_current, _blocked, event) {
      (event.target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  });
}

/** Runs `work` in one transaction: all of it is stored, or, when anything throws, none. */
export async function write<Result>(
  stores: readonly StoreName[],
  work: (transaction: WriteTransaction) => Promise<Result>,
): Promise<Result> {
  const transaction = (await database()).transaction([...stores], 'readwrite');
  const working = work(transaction).catch((error: unknown) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  const [result, finished] = await Promise.allSettled([working, transaction.done]);
  if (result.status === 'rejected') throw transaction.error ?? result.reason;
  if (finished.status === 'rejected') throw finished.reason;
  return result.value;
}
