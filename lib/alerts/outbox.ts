import type { CheckNews, Message, Pace } from '@/lib/model/alert';
import type { Change } from '@/lib/model/change';
import type { Watch } from '@/lib/model/watch';
import type { WriteTransaction } from '@/lib/store/schema';

/** Queues a check's news: one row for what goes at once, and one for what waits for the digest. */
export async function enqueueNews(
  transaction: WriteTransaction,
  { id: watchId, group, alerts: { digest, instantFields = [], urgent } = {} }: Watch,
  { changes, notices, at }: { changes: Change[]; notices: CheckNews['notices']; at: number },
): Promise<void> {
  const isInstant = ({ diff }: Change): boolean => !digest || instantFields.some((field) => field in diff);
  const add = (pace: Pace, part: Change[], told: CheckNews['notices']): Promise<unknown> | undefined => {
    if (part.length + told.length === 0) return undefined;
    const changeIds = part.map(({ id }) => id);
    const id = changeIds[0] ?? crypto.randomUUID();
    return transaction.objectStore('outbox').put({ pace, at, id, watchId, changeIds, notices: told });
  };
  await Promise.all([
    add(urgent ? 'urgent' : group ? 'linked' : 'instant', changes.filter(isInstant), notices),
    digest &&
      add(
        digest,
        changes.filter((change) => !isInstant(change)),
        [],
      ),
  ]);
}

/** Queues an alert that is not about one watch. The transaction must hold `alertStoreNames`. */
export async function enqueueMessage(transaction: WriteTransaction, message: Message): Promise<void> {
  await transaction.objectStore('outbox').put({ pace: 'instant', at: message.at, id: message.id, message });
}
