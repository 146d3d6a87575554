import type { Mark } from '@/lib/model/record';
import { pinEvidence } from '@/lib/store/evidence';
import { markAllRead, markRead } from '@/lib/store/log';
import { putMark } from '@/lib/store/marks';
import { afterWrite } from './after-write';

export function setRead(changeIds: string[]): Promise<void> {
  return afterWrite(markRead(changeIds));
}

/** Every change, or those of the given watches. */
export function setAllRead(watchIds?: string[]): Promise<void> {
  return afterWrite(markAllRead(watchIds));
}

export function markRecord(watchId: string, recordKey: string, mark: Mark | undefined): Promise<void> {
  return afterWrite(putMark(watchId, recordKey, mark));
}

export function setPinned(watchId: string, at: number, pinned: boolean): Promise<void> {
  return afterWrite(pinEvidence(watchId, at, pinned));
}
