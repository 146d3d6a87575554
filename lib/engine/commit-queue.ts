import { enqueueAlerts } from '@/lib/alerts/enqueue';
import { type CheckWrite, commitChecks } from '@/lib/store/commit';

interface Waiting {
  check: CheckWrite;
  resolve(committed: boolean): void;
  reject(error: unknown): void;
}

/** Checks that end while a transaction is under way share the next one, so a sweep costs few and none waits long. */
export class CommitQueue {
  private waiting: Waiting[] = [];
  private writing = false;

  /** Resolves with `false` when the watch was edited or deleted during its check. */
  add(check: CheckWrite): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ check, resolve, reject });
      if (!this.writing) this.drain();
    });
  }

  private async drain(): Promise<void> {
    this.writing = true;
    while (this.waiting.length > 0) await commit(this.waiting.splice(0));
    this.writing = false;
  }
}

async function commit(batch: Waiting[]): Promise<void> {
  try {
    const committed = await commitChecks(
      batch.map(({ check }) => check),
      enqueueAlerts,
    );
    for (const [index, { resolve }] of batch.entries()) resolve(committed[index] === true);
  } catch (error) {
    // One check that is too large for the space left must not fail the others.
    if (batch.length === 1) batch[0]?.reject(error);
    else for (const waiting of batch) await commit([waiting]);
  }
}
