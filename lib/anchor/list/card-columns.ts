import { XPATH_PREFIX } from '@/lib/extract/select';
import { visibleText } from '@/lib/extract/visible-text';
import { COST, hooksOf } from '../hooks';
import { labelOf } from '../label';
import { holds } from '../path';
import { childrenOf, HEADING, leavesOf } from './leaves';
import type { Column } from './table-columns';
import { unitsOf } from './units';

type Targets = Column['targets'];
export type Slot = Omit<Column, 'selector'>;

const MOST_COLUMNS = 9;
const MOST_REPEATS = 4;
const CAPTION = `${HEADING}, dt, label, [class$="label" i]`;
const TAG = '[class*="tag" i], [class*="tag" i] > *';

/** The columns of rows that are not a table's: each kind of value that they hold. */
export function cardColumns(
  rows: Element[],
  clicked: Element | undefined,
  selectorOf: (slot: Slot, rows: Element[]) => string | undefined,
): Column[] {
  const units = rows.map(unitsOf);
  const keys = [...new Set(units.toSorted((a, b) => b.size - a.size).flatMap((found) => [...found.keys()]))];
  const slots = keys.flatMap((key) =>
    separate(
      units.map((found) => found.get(key) ?? []),
      rows,
    ),
  );
  const pointedAt = slots.findLast((slot) => isUnder(slot, clicked));

  const worths = new Map<Slot, number>(pointedAt && [[pointedAt, Number.POSITIVE_INFINITY]]);
  const seen = new Set<string>();
  for (const slot of pointedAt ? [pointedAt, ...slots] : slots) {
    const texts = slot.targets.map((target) => (target ? visibleText(target) : ''));
    const worth = worths.get(slot) ?? worthOf(slot.targets, texts);
    if (worth > 0 && !seen.has(texts.join('\n'))) {
      seen.add(texts.join('\n'));
      worths.set(slot, worth);
    }
  }
  const kept = new Set(
    [...worths]
      .sort((a, b) => b[1] - a[1])
      .slice(0, MOST_COLUMNS)
      .map(([slot]) => slot),
  );

  return slots
    .filter((slot) => kept.has(slot))
    .flatMap((slot) => {
      const present = rows.filter((_, index) => slot.targets[index]);
      const isWanted = slot === pointedAt || present.length > rows.length / 2;
      const selector =
        selectorOf(slot, rows) ??
        (isWanted ? selectorOf({ ...slot, targets: slot.targets.filter(Boolean) }, present) : undefined);
      // What one row alone has may be found by that row's own words, which no other row will share.
      const isOneOff =
        present.length === 1 && !isWanted && (selector?.startsWith(XPATH_PREFIX) || selector?.includes(':nth'));
      return selector && !isOneOff ? { ...slot, selector } : [];
    });
}

export function isUnder({ targets, isList, attribute }: Slot, clicked: Element | undefined): boolean {
  const areaOf = (target: Element): Element =>
    (isList && (target.matches('li > *') ? target.closest('li') : target)?.parentElement) || target;
  return !attribute && targets.some((target) => target && clicked && holds(areaOf(target), clicked));
}

/** Like elements in one row are told apart by their classes, their labels or their order, unless they are a list, as tags are. */
function separate(perRow: Element[][], rows: Element[]): Slot[] {
  const counts = perRow.map((elements) => elements.length).filter(Boolean);
  const most = Math.max(...counts);
  const nth = (index: number): Slot => ({ targets: perRow.map((elements) => elements[index] ?? null) });
  if (most === 1) return [nth(0)];

  const kinds = new Set(perRow.flat().map(kindOf));
  if (kinds.size > 1 && kinds.size <= most && !perRow.flat()[0]?.matches(TAG)) {
    return [...kinds].flatMap((kind) =>
      separate(
        perRow.map((elements) => elements.filter((element) => kindOf(element) === kind)),
        rows,
      ),
    );
  }
  const labels = perRow.map((elements, row) =>
    elements.slice(0, 2 * MOST_COLUMNS).map((element) => {
      const label = labelOf(element, rows[row]);
      return label?.explicit ? label.text : undefined;
    }),
  );
  if (labels.flat().filter(Boolean).length > labels.flat().length / 2) {
    return [...new Set(labels.flat())].filter(Boolean).map((label) => ({
      targets: withTheirLike(perRow.map((elements, row) => elements[labels[row]?.indexOf(label) ?? -1] ?? null)),
    }));
  }
  const first = perRow.find((elements) => elements.length === most)?.[0] as Element;
  const isUneven = most > MOST_REPEATS || new Set(counts).size > 1;
  if (first.matches(TAG) || (isUneven && first.matches('li, li > *, a'))) return [{ ...nth(0), isList: true }];
  return Array.from({ length: Math.min(most, MOST_COLUMNS) }, (_, index) => nth(index));
}

/** One label may head several values, and the first alone would miss changes to the rest. */
function withTheirLike(targets: Targets): Targets {
  const isAmongItsLike = (target: Element): boolean =>
    childrenOf(target.parentElement ?? target).every(
      (other) => other.localName === target.localName && other.className === target.className,
    );
  const present = targets.filter((target) => target !== null);
  const isSeveral = present.some((target) => target.nextElementSibling) && present.every(isAmongItsLike);
  return isSeveral ? targets.map((target) => target?.parentElement ?? null) : targets;
}

function kindOf(element: Element): string {
  return hooksOf(element)
    .flatMap(({ css, cost }) => (cost <= COST.class ? css : []))
    .join('');
}

/** A status that every row shares is worth watching; a caption or a button that every row shares is worth nothing. */
function worthOf(targets: Targets, texts: string[]): number {
  const present = targets.filter((target) => target !== null);
  const [first] = present;
  if (!first || (first.ownerDocument.defaultView && present.every((at) => at.checkVisibility?.() === false))) return 0;
  const written = texts.filter(Boolean);
  if (
    written.every((text) => /[:：]$/.test(text)) ||
    (first.localName === 'dt' && first.nextElementSibling?.localName === 'dd')
  )
    return 0;
  const varies = new Set(written).size > 1;
  const link = first.closest('a');
  const isControl = first.closest('button, [role=button]') || (link && leavesOf(link, 2).length < 2);
  const isCaption = first.matches(CAPTION) && first.nextElementSibling && present.length > targets.length / 2;
  if (!varies && targets.length > 1 && (isControl || isCaption)) return 0;
  const isTelling =
    first.closest(HEADING) ||
    /price|stock|avail|status|stage|sold/i.test(`${first.className} ${first.parentElement?.className}`) ||
    /\p{Sc}/u.test(written[0] ?? '');
  return (
    present.length / targets.length + (varies ? 1 : 0) + (isTelling ? 1.5 : 0) + (labelOf(first)?.explicit ? 0.5 : 0)
  );
}
