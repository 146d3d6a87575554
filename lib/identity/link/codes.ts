import { distance } from 'fastest-levenshtein';
import type { Profile } from './profile';
import { containsCode, squash } from './words';

export interface CodeMatch {
  code: string;
  /**
   * `extended`: one side adds letters to it. `stem`: the same number with other letters after it.
   * Such letters may be a colour, a region or another model.
   */
  kind: 'exact' | 'extended' | 'stem';
}

/** "1080p", "2-way", "ddr4": shaped like model numbers, but said of many things. */
const FEATURE = /^\d+(?:[pikx]|bit)$|^\d\d?-[a-z]{3,}$|^[a-z]{3,4}-?\d$|^\d+-in-\d$|^\d+x\d+$/;

/** The model and part numbers in a folded title, squashed. */
export function readCodes(text: string): string[] {
  const codes = new Set<string>();
  for (const chunk of text.split(/[\s,;()[\]]+/)) {
    if (chunk.length < 4 || !/\d|^[b-df-hj-np-tv-xz/-]{6,}$/.test(chunk) || FEATURE.test(chunk)) continue;
    const code = squash(chunk);
    if (/[a-z]/.test(code) ? code.length >= 4 : /^[\d-]{5,}$/.test(chunk)) codes.add(code);
  }
  return [...codes];
}

const stemOf = (code: string): string => code.replace(/(?<=\d)\D+$/, '');

/** Model numbers that only `own` has. Bare digits are left out, since every shop has part numbers of its own. */
export function ownModels(own: Profile, other: Profile): string[] {
  return own.codes.filter((code) => /[a-z]/.test(code) && !containsCode(other.text, code));
}

function findCode(from: Profile, to: Profile): CodeMatch | undefined {
  let best: CodeMatch | undefined;
  for (const code of from.codes) {
    if (containsCode(to.subject, code) || code === to.sku) {
      const stem = stemOf(code);
      const isExtended = [...ownModels(from, to), ...ownModels(to, from)].some((other) => other.includes(stem));
      if (!isExtended || (stem !== code && to.codes.at(-1) === code && from.codes.at(-1) === code))
        return { code, kind: 'exact' };
      best = { code, kind: 'extended' };
    } else if (!best) {
      const stem = stemOf(code);
      if (containsCode(to.description, code)) best = { code, kind: 'extended' };
      else if (stem.length >= 4 && stem !== code && containsCode(to.subject, stem)) best = { code: stem, kind: 'stem' };
    }
  }
  return best;
}

export function sharedCode(a: Profile, b: Profile): CodeMatch | undefined {
  // Short numbers are counters that any two shops may reach.
  if (a.sku === b.sku && /\d/.test(a.sku) && a.sku.length >= (/\D/.test(a.sku) ? 4 : 7))
    return { code: a.sku, kind: 'exact' };
  const found = [findCode(a, b), findCode(b, a)];
  const ofKind = (kind: CodeMatch['kind']): CodeMatch | undefined => found.find((match) => match?.kind === kind);
  return ofKind('exact') ?? ofKind('extended') ?? ofKind('stem');
}

/** Two models of one family, such as WH-1000XM5 and WF-1000XM5. */
export function areSiblingModels(a: string, b: string): boolean {
  const [first, second] = [stemOf(a), stemOf(b)];
  if (first.includes(second) || second.includes(first)) return false;
  // With the same number, a letter more or less is how shops misspell one model.
  if (first.length !== second.length && first.replace(/\D/g, '') === second.replace(/\D/g, '')) return false;
  return distance(first, second) <= Math.max(first.length, second.length) / 3;
}

/** Unlike SKUs say nothing, since shops make up their own. Nearly equal ones come from one maker's list. */
export function haveSiblingSkus({ sku: a }: Profile, { sku: b }: Profile): boolean {
  return /^\D{2}.*\d/.test(a) && a.slice(0, 2) === b.slice(0, 2) && areSiblingModels(a, b);
}
