import { describeInvalid } from '@/lib/model/common-schemas';
import { type Watch, watchSchema } from '@/lib/model/watch';
import { saveWatches } from '@/lib/store/watches';
import { afterWrite } from './after-write';

/** Adds a watch, or edits the one with its id. Throws a message for the user when it is not valid. */
export async function saveWatch(input: unknown): Promise<Watch> {
  const parsed = watchSchema.safeParse(input);
  if (!parsed.success) throw new Error(describeInvalid(parsed.error));
  await afterWrite(saveWatches([parsed.data], Date.now()));
  return parsed.data;
}
