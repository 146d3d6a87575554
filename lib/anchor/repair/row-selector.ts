import { XPATH_PREFIX } from '@/lib/extract/select';
import type { Field } from '@/lib/model/field';
import { fieldSelectorFor } from '../selector';
import type { Verdict } from './judge';
import { fellowsOf, hitOf, hitsOf, readsMany } from './matches';
import { ancestorsWithin } from './print';
import { ranked, share, spread } from './similarity';

const ROUNDS = 3;
const ODD_ROWS_A_ROUND = 4;

/** A row, and the field's element in it, or null when it has none. */
export interface Sighting {
  row: Element;
  target: Element | null;
}

/**
 * A selector for a field that has been sighted in some rows. Rows in which it finds nothing, or something built in
 * another way, are then judged too, since a sample can have something in common that the whole list has not.
 */
export function selectorAcross(
  field: Field,
  sightings: Sighting[],
  items: Element[],
  judgeRow: (row: Element) => Verdict,
): string | undefined {
  const seen = [...sightings];
  const judged = new Set(seen.map(({ row }) => row));
  for (let round = 1; ; round++) {
    const selector = selectorForMost(field, seen);
    if (!selector || round === ROUNDS) return selector;
    const builds = new Set(seen.map(({ row, target }) => target && buildAround(target, row)));
    const isOdd = (row: Element): boolean => {
      const hit = hitOf(row, { selector });
      return !judged.has(row) && !(hit && builds.has(buildAround(hit, row)));
    };
    const missed = spread(items.filter(isOdd), ODD_ROWS_A_ROUND).flatMap((row) => {
      judged.add(row);
      const { is, element = null } = judgeRow(row);
      return is === 'unsure' || element === (hitOf(row, { selector }) ?? null) ? [] : { row, target: element };
    });
    if (missed.length === 0) return selector;
    seen.push(...missed);
  }
}

/** A selector for every sighting, or failing that for most of them: one odd row should not block a repair. */
export function selectorForMost(field: Field, sightings: Sighting[]): string | undefined {
  const present = sightings.filter(({ target }) => target);
  if (readsMany(field)) return selectorForMany(field, present);
  const selectorOf = (some: Sighting[]): string | undefined =>
    fieldSelectorFor(
      some.map(({ target }) => target),
      some.map(({ row }) => row),
    );
  const exact = selectorOf(sightings) ?? selectorOf(present) ?? excluding(field, present);
  if (exact) return exact;
  const [best] = ranked(
    present.flatMap((one) => selectorOf([one]) ?? []),
    (selector) => share(present, ({ row, target }) => hitOf(row, { selector }) === target),
  );
  return best && best[1] >= 0.8 ? best[0] : undefined;
}

/** The field's own selector, kept off the badges and struck-out prices that it now finds first. */
function excluding({ selector }: Field, sightings: Sighting[]): string | undefined {
  if (selector.startsWith(XPATH_PREFIX)) return undefined;
  const stray = sightings.flatMap(({ row, target }) =>
    [hitOf(row, { selector })].filter((hit) => hit && hit !== target),
  );
  const classes = stray
    .flatMap((hit) => plainClasses(hit))
    .filter((name) => sightings.every(({ target }) => !target?.classList.contains(name)));
  return ['s, del, s *, del *', ...classes.map((name) => `.${name}`)]
    .map((excluded) => `${selector}:not(${excluded})`)
    .find((narrowed) => sightings.every(({ row, target }) => hitOf(row, { selector: narrowed }) === target));
}

/** The classes that a selector can name without escapes. */
function plainClasses(element: Element | undefined): string[] {
  return [...(element?.classList ?? [])].filter((name) => /^[a-z][\w-]*$/i.test(name));
}

function selectorForMany(field: Field, sightings: Sighting[]): string | undefined {
  const [first] = sightings;
  if (!first?.target) return undefined;
  const steps = [first.target, ...ancestorsWithin(first.target, first.row)].map((step) => {
    const [name] = plainClasses(step);
    return name ? `${step.localName}.${name}` : step.localName;
  });
  const paths = steps.map((_, level) =>
    steps
      .slice(0, level + 1)
      .reverse()
      .join(' > '),
  );
  return paths.find((selector) =>
    sightings.every(({ row, target }) => {
      const [found, wanted] = [hitsOf(row, { ...field, selector }), target ? fellowsOf(target, row) : []];
      return found.length === wanted.length && found.every((one) => wanted.includes(one));
    }),
  );
}

function buildAround(element: Element, row: Element): string {
  const line = [element, ...ancestorsWithin(element, row)];
  return line.map((level) => `${level.localName}.${level.classList[0] ?? ''}`).join();
}
