import { enqueueAlerts } from '@/lib/alerts/enqueue';
import { type CheckWrite, commitChecks } from '@/lib/store/commit';

interface Waiting {
  check: CheckWrite;
  resolve(committed: boolean): void;
  reject(error: unknown): void;
}

/** How long a finished check waits for others, since a transaction costs more than the checks in it. */
const LINGER = 100;

/** Commits checks together: at once when no other is under way, and otherwise after a moment. */
export class CommitQueue {
  private readonly waiting: Waiting[] = [];
  private underWay = 0;
  private writing = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** Notes work that will end in a commit. */
  async expect<Result>(work: Promise<Result>): Promise<Result> {
    this.underWay++;
    try {
      return await work;
    } finally {
      this.underWay--;
    }
  }

  /** Resolves with `false` when the watch was edited or deleted during its check. */
  add(check: CheckWrite): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ check, resolve, reject });
      this.schedule();
    });
  }

  private schedule(): void {
    if (this.writing || this.waiting.length === 0) return;
    if (this.underWay === 0) this.write();
    else this.timer ??= setTimeout(() => this.write(), LINGER);
  }

  private async write(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.writing = true;
    await commit(this.waiting.splice(0));
    this.writing = false;
    this.schedule();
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
