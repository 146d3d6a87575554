import type { Change } from '@/lib/model/change';
import { isMoney, type Value } from '@/lib/model/record';
import type { Watch } from '@/lib/model/watch';
import { fold } from './terms';

/** Of a longer text, only the sentences that changed are searched, which keeps the index small. */
const LONGEST = 1000;

export function plainText(value: Value | undefined): string {
  return isMoney(value) ? value.amount : String(value ?? '');
}

/** By watch id. */
export function watchTexts(entries: { watch: Watch }[]): Map<string, string> {
  return new Map(
    entries.map(({ watch: { id, name, url, tags, group = '' } }) => [id, fold([name, url, group, ...tags].join('\n'))]),
  );
}

export function changeText({ values, diff, raw }: Change): string {
  const parts = Object.entries(values).map(([name, value]) => (name in diff ? '' : plainText(value).slice(0, LONGEST)));
  for (const [name, { from, to }] of Object.entries(diff)) {
    parts.push(name, ...differingParts(plainText(from), plainText(to)));
    // Amounts are also found as the page wrote them.
    if (typeof (to ?? from) !== 'string') parts.push(plainText(raw[name]?.from), plainText(raw[name]?.to));
  }
  return fold(parts.join('\n'));
}

function differingParts(from: string, to: string): string[] {
  if (from.length <= LONGEST && to.length <= LONGEST) return [from, to];
  const [before, after] = [from, to].map((text) => new Set(text.split(/(?<=[.!?。])\s+|\n/))) as [
    Set<string>,
    Set<string>,
  ];
  const only = (own: Set<string>, others: Set<string>): string[] =>
    [...own].filter((sentence) => !others.has(sentence));
  return [...only(before, after), ...only(after, before)];
}
