import type { Memory } from '@/lib/model/memory';
import type { StoredRecord } from '@/lib/model/record';
import { database } from './database';
import { recordsOf } from './records';

/** One part of a watch's memory, without the cost of its remembered pages. */
export async function memoryPart<Part extends keyof Memory>(watchId: string, part: Part): Promise<Memory[Part]> {
  return (await (await database()).get('memory', [watchId, part]))?.value as Memory[Part];
}

/** In the order of the page, with records that are missing from it last. */
export async function recordsInPageOrder(watchId: string): Promise<StoredRecord[]> {
  const [records, order = []] = await Promise.all([recordsOf(watchId), memoryPart(watchId, 'order')]);
  const places = new Map(order.map((key, place) => [key, place]));
  const placeOf = ({ key }: StoredRecord): number => places.get(key) ?? order.length;
  return records.sort((a, b) => placeOf(a) - placeOf(b));
}
