import { isTraversal, parse, type Selector, stringify } from 'css-what';
import type { Recipe } from '@/lib/model/watch';

/** Something in a start tag that an element must have to match a selector. */
export interface Clues {
  tags: string[];
  /** Classes and ids, in lower case, since a page in quirks mode matches them in either. */
  words: string[];
}

export interface SkimPlan {
  /** Every item is, or is inside, an element with one of these. */
  containers: Clues;
  /** Every item has one of these, as does all that a `:has()` looks for. Absent when rows cannot be remembered. */
  items: Clues | undefined;
  /** All that the fields' selectors can see outside an item is which of these it, or an ancestor, matches. */
  surroundings: string[];
  /** Whether the attributes of an element that holds no item could matter. */
  seesOtherAttributes: boolean;
  /** Every class and id in the selectors. Absent when they test other attributes too. */
  words: string[] | undefined;
}

type Compound = Selector[];
type Clue = { tag: string } | { word: string };

/** These depend on tags, attributes and position alone. */
const POSITIONAL = /^(?:(?:first|last|only)-(?:child|of-type)|nth-(?:last-)?(?:child|of-type)|scope|root)$/;
const LOGICAL = /^(?:not|is|where|has)$/;
/** The parser can make these without a start tag of that name. */
const IMPLIED = /^(?:html|head|body|p|br|img|colgroup|tbody|tr)$/;

class CannotSkim extends Error {}

function compoundsOf(selector: Selector[]): { compound: Compound; before: Selector[]; isAncestor: boolean }[] {
  const compounds = [];
  let start = 0;
  for (let at = 0; at <= selector.length; at++) {
    const token = selector[at];
    if (token && !isTraversal(token)) continue;
    const isAncestor = !token || token.type === 'child' || token.type === 'descendant';
    compounds.push({ compound: selector.slice(start, at), before: selector.slice(0, at), isAncestor });
    start = at + 1;
  }
  return compounds;
}

function wordOf(compound: Compound): Clue | undefined {
  const named = compound.findLast((token) => token.type === 'attribute' && token.ignoreCase === 'quirks');
  return named?.type === 'attribute' && /^[!-~]+$/.test(named.value) ? { word: named.value } : undefined;
}

function tagOf(compound: Compound): string | undefined {
  return compound.find((token) => token.type === 'tag')?.name.toLowerCase();
}

/** The most telling clue to an element that holds, or is, whatever the selector matches. */
function containerClue(selector: Selector[]): Clue {
  const holders = compoundsOf(selector)
    .filter(({ isAncestor }) => isAncestor)
    .map(({ compound }) => compound);
  const tags = holders.flatMap((compound) => tagOf(compound)?.replace(/^t(?:[rdh]|body|head|foot)$/, 'table') ?? []);
  const tag = tags.findLast((name) => !IMPLIED.test(name));
  const clue = holders.map(wordOf).findLast(Boolean) ?? (tag && { tag });
  if (!clue) throw new CannotSkim();
  return clue;
}

function subjectClue(selector: Selector[]): Clue | undefined {
  const { compound = [] } = compoundsOf(selector).at(-1) ?? {};
  const tag = tagOf(compound);
  return wordOf(compound) ?? (tag && (tag === 'tr' || !IMPLIED.test(tag)) ? { tag } : undefined);
}

/** The selectors inside each `:not()`, `:is()`, `:where()` and `:has()`, at any depth. */
function nestedIn(selectors: Selector[][]): { name: string; selector: Selector[] }[] {
  return selectors.flat().flatMap((token) => {
    if (token.type === 'pseudo-element' || token.type === 'parent' || token.type === 'column-combinator')
      throw new CannotSkim();
    if (token.type !== 'pseudo' || (POSITIONAL.test(token.name) && !/of/i.test(String(token.data)))) return [];
    const { name, data } = token;
    if (!LOGICAL.test(name) || !Array.isArray(data)) throw new CannotSkim();
    return [...data.map((selector) => ({ name, selector })), ...nestedIn(data)];
  });
}

function cluesOf(clues: Clue[]): Clues {
  return {
    tags: clues.flatMap((clue) => ('tag' in clue ? clue.tag : [])),
    words: clues.flatMap((clue) => ('word' in clue ? clue.word.toLowerCase() : [])),
  };
}

function makePlan(item: string, inner: string[]): SkimPlan {
  const items = parse(item);
  const fields = inner.flatMap((selector) => parse(selector));
  const sought = nestedIn([...items, ...fields]).flatMap(({ name, selector }) => (name === 'has' ? [selector] : []));
  const subjects = [...items, ...sought].map(subjectClue);
  const fieldsLookOut = nestedIn(fields).some(({ name, selector }) => name !== 'has' && selector.some(isTraversal));
  const prefixes = fields.flatMap((selector) =>
    compoundsOf(selector)
      .slice(0, -1)
      .map(({ before }) => stringify([before])),
  );
  const tokens = [...items, ...fields, ...nestedIn([...items, ...fields]).map(({ selector }) => selector)].flat();
  const looksAside = sought.length > 0 || tokens.some(({ type }) => type === 'sibling' || type === 'adjacent');
  const words = tokens.flatMap((token) => (token.type === 'attribute' ? [wordOf([token])] : []));
  return {
    words: words.includes(undefined) ? undefined : cluesOf(words as Clue[]).words,
    seesOtherAttributes: looksAside && tokens.some(({ type }) => type === 'attribute'),
    containers: cluesOf([
      { tag: 'base' },
      ...items.map(containerClue),
      ...sought.map((selector) => subjectClue(selector) ?? containerClue([])),
    ]),
    items: fieldsLookOut || subjects.includes(undefined) ? undefined : cluesOf(subjects as Clue[]),
    surroundings: [...new Set(prefixes)].filter((prefix) => prefix !== ':scope'),
  };
}

const PLANS_KEPT = 10_000;
const plans = new Map<string, SkimPlan | undefined>();

/** Undefined for a recipe whose selectors could depend on any part of a page. */
export function planSkim({ item, fields }: Recipe): SkimPlan | undefined {
  if (!item) return undefined;
  const inner = fields.flatMap(({ selector, exclude = [] }) => [selector, ...exclude]);
  const key = [item, ...inner].join('\n');
  if (!plans.has(key)) {
    if (plans.size >= PLANS_KEPT) plans.clear();
    try {
      plans.set(key, /(?:^|\n)xpath:|>>>/.test(key) ? undefined : makePlan(item, inner));
    } catch {
      plans.set(key, undefined);
    }
  }
  return plans.get(key);
}
