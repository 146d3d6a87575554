import { background } from '@/lib/platform/background-service';
import { announceWrite } from '@/lib/store/announce';

/** Every write from a screen ends here, so that other screens and the background follow it. */
export async function afterWrite<Result>(writing: Promise<Result>): Promise<Result> {
  const result = await writing;
  announceWrite();
  await background.call('wake', null);
  return result;
}
