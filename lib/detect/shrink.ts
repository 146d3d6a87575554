import type { WatchState } from '@/lib/model/state';

const SMALLEST_GUARDED_LIST = 10;
const SUSPECT_SHARE = 0.6;

export type SizeVerdict = Pick<WatchState, 'acceptedSize' | 'shrunkRuns'>;

/** A run is held while `shrunkRuns` is above zero: a much shorter list is more often a fault than the truth. */
export function judgeSize({ acceptedSize, shrunkRuns }: SizeVerdict, size: number, missLimit: number): SizeVerdict {
  const shrank = acceptedSize >= SMALLEST_GUARDED_LIST && size <= acceptedSize * SUSPECT_SHARE;
  return shrank && shrunkRuns < missLimit
    ? { acceptedSize, shrunkRuns: shrunkRuns + 1 }
    : { acceptedSize: size, shrunkRuns: 0 };
}
