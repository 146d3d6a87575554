import type { Field } from '@/lib/model/field';
import type { Reading, Readings } from '@/lib/model/record';
import { mayCoincide, tellsFetchTime } from './dates';
import { comparable } from './readings';

type Records = Map<string, Readings>;
type Pair = [Reading, Reading];

const TIME_OF_DAY = /\b\d{1,2}:\d{2}\b/;

/** The fields that change by themselves, from two fetches a moment apart. */
export function noisyFields(
  fields: Field[],
  first: Records,
  second: Records,
): { field: string; kind: 'clock' | 'token' }[] {
  const shared = [...first.keys()].filter((key) => second.has(key));
  // When the key itself is a token no key is shared, and rows can be paired only by their order.
  const secondRows = [...second.values()];
  const rowPairs = shared.length
    ? shared.map((key) => [first.get(key), second.get(key)])
    : [...first.values()].map((row, index) => [row, secondRows[index]]);
  return fields.flatMap(({ name }) => {
    const pairs = rowPairs
      .map(([a, b]) => [a?.[name], b?.[name]])
      .filter((pair): pair is Pair => pair.every((one) => one?.raw));
    const kind = pairs.length > 0 && kindOfNoise(pairs);
    return kind ? { field: name, kind } : [];
  });
}

/** Data changes in some rows; noise changes in all of them. */
function kindOfNoise(pairs: Pair[]): 'clock' | 'token' | undefined {
  const moved = ([a, b]: Pair): boolean => comparable(a) !== comparable(b) && !mayCoincide(a, b);
  // A clock that shows only minutes has not ticked yet, but gives itself away by telling the present time.
  const showsMinutes = ([a]: Pair): boolean => Date.parse(String(a.value)) % 60_000 === 0;
  if (pairs.every((pair) => pair.every(tellsFetchTime) && (moved(pair) || showsMinutes(pair)))) return 'clock';
  if (!pairs.every(moved)) return undefined;
  return pairs.every(([a]) => TIME_OF_DAY.test(String(a.raw))) ? 'clock' : 'token';
}
