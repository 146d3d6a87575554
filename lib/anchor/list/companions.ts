import { leavesOf } from './leaves';
import { measureLikeness } from './likeness';
import { arePeers } from './peers';
import { spread } from './sampling';

export type Side = 'following' | 'preceding';

export function companionOf(row: Element, side: Side): Element | null {
  return side === 'following' ? row.nextElementSibling : row.previousElementSibling;
}

/** Where the other half of each record is, when one is spread over two siblings, as a `dt` and its `dd` are. */
export function companionSide(rows: Element[]): Side | undefined {
  if (rows.length < 2) return undefined;
  const members = new Set(rows);
  const likeness = measureLikeness();
  const sample = [...spread(rows, 12), rows.at(-1) as Element];
  return (['following', 'preceding'] as const).find((side) => {
    const others = sample.map((row) => companionOf(row, side));
    const [model] = others;
    const isCompanion = (other: Element | null): boolean =>
      !!model && !!other && !members.has(other) && arePeers(model, other, likeness) && leavesOf(other, 1).length > 0;
    return others.every(isCompanion);
  });
}
