import { XPATH_PREFIX } from '@/lib/extract/select';
import { visibleText } from '@/lib/extract/visible-text';
import { labelOf } from '../label';
import { fieldSelectorFor, fieldStepsFor } from '../selector';
import { cellsOf } from '../table';
import { companionOf, companionSide } from './companions';
import { leavesOf, spread } from './leaves';
import { type Column, tableColumns } from './table-columns';
import { unitsOf } from './units';

const ROWS_SAMPLED = 16;
const MOST_COLUMNS = 12;
const MOST_REPEATS = 4;

export function sampleOf(rows: Element[], including?: Element): Element[] {
  const chosen = new Set([...spread(rows, ROWS_SAMPLED), including]);
  return rows.filter((row) => chosen.has(row));
}

/** The values that the rows have in common, in reading order. The one that holds `clicked` is always among them. */
export function columnsOf(rows: Element[], clicked?: Element): Column[] {
  const sample = sampleOf(
    rows,
    rows.find((row) => clicked && holds(row, clicked)),
  );
  const isTable = sample.every((row) => row.localName === 'tr') && sample.some((row) => cellsOf(row).length > 1);
  const side = companionSide(rows);
  const inRows = isTable && !side ? tableColumns(rows, sample) : cardColumns(sample, clicked, fieldSelectorFor);
  const inCompanions = side
    ? cardColumns(
        sample.flatMap((row) => companionOf(row, side) ?? []),
        clicked,
        (targets, others) => {
          const steps = fieldStepsFor(targets, others);
          return steps === undefined ? undefined : `${XPATH_PREFIX}${side}-sibling::*[1]${steps}`;
        },
      )
    : [];
  return [...inRows, ...inCompanions, ...linkColumn(sample)];
}

/** Like `contains`, but also looks into shadow roots. */
export function holds(outer: Element, inner: Element): boolean {
  const { host } = inner.getRootNode() as Partial<ShadowRoot>;
  return outer.contains(inner) || (host !== undefined && holds(outer, host));
}

/** The column that an element belongs to, even one that would not have been proposed. */
export function columnAt(rows: Element[], element: Element): Column | undefined {
  const row = rows.find((candidate) => holds(candidate, element));
  const selector = row && fieldSelectorFor([element], [row]);
  const isThere = ({ targets }: Column): boolean => targets.includes(element);
  return columnsOf(rows, element).find(isThere) ?? (selector ? { selector, targets: [element] } : undefined);
}

function cardColumns(rows: Element[], clicked: Element | undefined, selectorOf: typeof fieldSelectorFor): Column[] {
  const units = rows.map(unitsOf);
  const keys = [...new Set(units.toSorted((a, b) => b.size - a.size).flatMap((found) => [...found.keys()]))];
  const drafts = keys.flatMap((key) => separate(units.map((found) => found.get(key) ?? [])));
  const labels = new Set(drafts.flatMap(({ targets }) => labelNodes(targets, rows)));
  const isClicked = ({ targets }: Omit<Column, 'selector'>): boolean =>
    targets.some((target) => target && clicked && holds(target, clicked));
  const seen = new Set<string>();
  const useful = drafts.filter((draft) => {
    const texts = draft.targets.map((target) => (target ? visibleText(target) : '')).join('\n');
    const isRepeat = seen.has(texts);
    seen.add(texts);
    return isClicked(draft) || (!isRepeat && saysSomething(draft.targets, labels));
  });
  const worth = (draft: Omit<Column, 'selector'>): number =>
    draft.targets.filter(Boolean).length + (isClicked(draft) ? rows.length : 0);
  const kept = new Set(useful.toSorted((a, b) => worth(b) - worth(a)).slice(0, MOST_COLUMNS));
  return useful.flatMap((draft) => {
    if (!kept.has(draft)) return [];
    const present = rows.filter((_, index) => draft.targets[index]);
    const selector =
      selectorOf(draft.targets, rows) ??
      (isClicked(draft) || present.length > rows.length / 2
        ? selectorOf(draft.targets.filter(Boolean), present)
        : undefined);
    return selector ? { ...draft, selector } : [];
  });
}

/** Like elements in one row are separate values when every row has as many, and otherwise one list, as tags are. */
function separate(perRow: Element[][]): Omit<Column, 'selector'>[] {
  const counts = perRow.map((elements) => elements.length).filter(Boolean);
  const most = Math.max(...counts);
  const [first, second] = perRow.find((elements) => elements.length === most) ?? [];
  const isTagged = first?.matches('li, li > *, a, [class*="tag" i]') && second;
  if (
    isTagged &&
    (most > MOST_REPEATS || new Set(counts).size > 1 || first?.matches('[class*="tag" i], [class*="tag" i] > *'))
  ) {
    return [{ targets: perRow.map(([element]) => element ?? null), isList: true }];
  }
  return Array.from({ length: Math.min(most, MOST_COLUMNS) }, (_, index) => ({
    targets: perRow.map((elements) => elements[index] ?? null),
  }));
}

function labelNodes(targets: (Element | null)[], rows: Element[]): Node[] {
  return targets.flatMap((target, index) => {
    const label = target && labelOf(target, rows[index]);
    return label?.explicit ? label.node : [];
  });
}

/** A status that every row shares is worth watching; a caption or a button that every row shares is not. */
function saysSomething(targets: (Element | null)[], labels: Set<Node>): boolean {
  const present = targets.filter((target) => target !== null);
  if (present.every((target) => target.checkVisibility?.() === false && target.ownerDocument.defaultView)) return false;
  if (present.some((target) => [...labels].some((label) => label.contains(target)))) return false;
  const isConstant = new Set(present.map((target) => visibleText(target))).size === 1;
  const isControl = present.every(
    (target) =>
      target.closest('button, label, [role=button]') ||
      (target.closest('a') && leavesOf(target.closest('a') as Element, 2).length < 2),
  );
  return !(isConstant && isControl && targets.length > 1);
}

/** The link that leads to each row's own page: the title's if it has one, and one that differs from row to row. */
function linkColumn(rows: Element[]): Column[] {
  const leadsAway = 'a[href]:not([href^="#"], [href^="javascript:" i], [href^="mailto:" i], [href^="tel:" i])';
  const linksOf = (row: Element): Element[] => (row.matches(leadsAway) ? [row] : [...row.querySelectorAll(leadsAway)]);
  const inHeading = (link: Element): boolean => link.matches(':is(h1, h2, h3, h4, h5) *, :has(h1, h2, h3, h4, h5)');
  const choices = [
    (links: Element[]) => links.find(inHeading),
    (links: Element[]) => links.find((link) => leavesOf(link, 1).length > 0),
    (links: Element[]) => links[0],
    (links: Element[]) => links.at(-1),
  ];
  const links = rows.map(linksOf);
  for (const choose of choices) {
    const targets = links.map((inRow) => choose(inRow) ?? null);
    const addresses = new Set(targets.flatMap((link) => link?.getAttribute('href') ?? []));
    const selector = addresses.size > rows.length * 0.7 ? fieldSelectorFor(targets, rows) : undefined;
    if (selector) return [{ selector, targets, isLink: true }];
  }
  return [];
}
