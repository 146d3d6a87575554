import { background } from '@/lib/platform/background-service';
import { announceWrite } from '@/lib/store/announce';

/** Often enough that the alerts of a long sweep go out during it, and seldom enough to cost it little. */
const REPORT_EVERY = 1000;

/** Tells the background and the screens that checks were committed, or could not be. */
export class Reporter {
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** Undefined until the first check, since an earlier engine may have left a fault on record. */
  private reportedFault: string | null | undefined;
  private fault: string | null = null;

  soon(storageFault: string | undefined): void {
    this.fault = storageFault ?? null;
    this.timer ??= setTimeout(() => this.now(), REPORT_EVERY);
  }

  async now(): Promise<void> {
    if (this.timer === undefined) return;
    clearTimeout(this.timer);
    this.timer = undefined;
    const { fault } = this;
    try {
      if (fault !== this.reportedFault) await background.call('reportStorage', fault);
      this.reportedFault = fault;
      await background.call('wake', null);
    } catch {
      // The worker was stopped while it answered. Its alarm is already set, and it starts from stored state.
    }
    announceWrite();
  }
}
