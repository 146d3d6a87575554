import { noisyFields } from '@/lib/detect/noise';
import type { Preview } from '@/lib/model/preview';
import { type Readings, rawOf, valuesOf } from '@/lib/model/record';
import { initialState } from '@/lib/model/state';
import { pause } from '@/lib/model/time';
import type { Watch } from '@/lib/model/watch';
import { asFailure } from './check-watch';
import type { CheckContext } from './context';
import { type Interpretation, interpret } from './interpret';
import { observe, type Sighting } from './observe';
import { Visitor } from './visitor';

const RECORDS_SHOWN = 100;
const PAGES_READ = 2;
const DETAILS_READ = 3;
/** Long enough for a clock that shows seconds to tick. */
const SECOND_LOOK_DELAY = 1100;

/** What a check would find. Looking twice also shows which fields change by themselves. */
export async function preview(watch: Watch, context: CheckContext, twice: boolean): Promise<Preview> {
  const pages = watch.pages && { ...watch.pages, max: Math.min(watch.pages.max ?? PAGES_READ, PAGES_READ) };
  const shortened = { ...watch, pages };
  async function look(key?: string[]): Promise<Interpretation> {
    const state = { ...initialState(watch.id), inferredKey: key };
    const visitor = new Visitor(shortened, { ...context, mostDetails: DETAILS_READ });
    const { sighting } = await observe(visitor, state, async () => ({}));
    return interpret(shortened, state, [], sighting as Sighting);
  }

  try {
    const first = await look();
    if (twice) await pause(SECOND_LOOK_DELAY);
    const second = twice ? await look(first.key) : undefined;
    const readingsOf = ({ seen }: Interpretation): Map<string, Readings> =>
      new Map([...seen].map(([key, { readings }]) => [key, readings]));
    return {
      ok: true,
      records: [...first.seen]
        .slice(0, RECORDS_SHOWN)
        .map(([key, { readings }]) => ({ key, values: valuesOf(readings), raw: rawOf(readings) })),
      total: first.seen.size,
      key: first.key,
      quarantine: first.quarantine.slice(0, RECORDS_SHOWN),
      noisy: second ? noisyFields(watch.fields, readingsOf(first), readingsOf(second)) : [],
    };
  } catch (error) {
    const { kind, message } = asFailure(error);
    return { ok: false, cause: kind, reason: message };
  }
}
