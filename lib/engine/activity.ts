/** Counts work under way, and says when there has been none for a while. */
export class Activity {
  private count = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly restMs: number,
    private readonly onRest: () => void,
  ) {}

  get isBusy(): boolean {
    return this.count > 0;
  }

  async during<Result>(work: Promise<Result>): Promise<Result> {
    this.count++;
    clearTimeout(this.timer);
    try {
      return await work;
    } finally {
      if (--this.count === 0) this.timer = setTimeout(this.onRest, this.restMs);
    }
  }
}
