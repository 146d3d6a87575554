import { distance } from 'fastest-levenshtein';
import { comparable, signature } from '@/lib/detect/readings';
import type { Field } from '@/lib/model/field';
import type { Readings } from '@/lib/model/record';
import { foldCase } from '@/lib/normalise/text';
import { isIdentifier, isPageLink, titleField } from './field-kinds';

const REPOST_WORDS = new Set(['repost', 'reposted', 'relisted', 'bump', 'bumped', 'featured', 'sponsored', 'promoted']);
/** Shorter words that differ by a letter are different words: "Engineer I" and "Engineer II". */
const SHORTEST_MISSPELT_WORD = 7;
/** Keeps the search linear when many rows have the same attributes. */
const MOST_TITLES_TRIED = 200;

export interface Listing {
  key: string;
  readings: Readings;
  canonicalUrl?: string | undefined;
  /** False for a stored record that is not on the page now. */
  present: boolean;
}

/**
 * Finds the record that a row with an unknown key repeats, trying the cheapest evidence first. A link or an id counts
 * only if no two known records share it, and none is trusted against a title that says otherwise.
 */
export class Originals {
  private readonly byClue = new Map<string, Listing | 'shared'>();
  private readonly byAttributes = new Map<string, Listing[]>();
  private readonly links: Field[];
  private readonly identifiers: Field[];
  private readonly title: Field | undefined;
  private readonly attributes: Field[];
  private readonly dates: Field[];

  constructor(fields: Field[]) {
    this.links = fields.filter(isPageLink).slice(0, 1);
    this.identifiers = fields.filter(isIdentifier);
    this.title = titleField(fields);
    const described = fields.filter((field) => field.tracked && field !== this.title);
    this.dates = described.filter(({ type }) => type === 'date');
    this.attributes = described.filter(
      (field) => !/date|url/.test(field.type) && !isIdentifier(field) && !isPageLink(field),
    );
  }

  add(listing: Listing): void {
    for (const clue of this.clues(listing)) this.byClue.set(clue, this.byClue.has(clue) ? 'shared' : listing);
    const attributes = signature(this.attributes, listing.readings);
    const alike = this.byAttributes.get(attributes) ?? [];
    this.byAttributes.set(attributes, alike);
    alike.push(listing);
  }

  find(listing: Listing): Listing | undefined {
    for (const clue of this.clues(listing)) {
      const found = this.byClue.get(clue);
      if (typeof found === 'object' && this.titlesOverlap(listing, found)) return found;
    }
    return this.findByTitle(listing);
  }

  private clues({ readings, canonicalUrl }: Listing): Set<string> {
    const addresses = [canonicalUrl, ...this.links.map(({ name }) => comparable(readings[name]))];
    const identifiers = this.identifiers.map(
      ({ name }) => comparable(readings[name]) && `${name}=${comparable(readings[name])}`,
    );
    return new Set([...addresses, ...identifiers].filter((clue): clue is string => Boolean(clue)));
  }

  private wordsOf({ readings }: Listing): string[] {
    const title = foldCase(comparable(readings[this.title?.name ?? '']));
    return (title.match(/[\p{L}\p{N}+#]+/gu) ?? []).filter((word) => !REPOST_WORDS.has(word));
  }

  private titlesOverlap(a: Listing, b: Listing): boolean {
    const [shorter = [], longer = []] = [this.wordsOf(a), this.wordsOf(b)].sort((x, y) => x.length - y.length);
    const agree = shorter.every((word) => longer.some((other) => isSameWord(word, other)));
    // With the original gone, its link or id is reason enough: the title may be what was edited.
    return agree || !b.present;
  }

  private findByTitle(listing: Listing): Listing | undefined {
    const { readings } = listing;
    const words = this.wordsOf(listing);
    // A title alone proves nothing: "Weekly update" is a new post every week.
    if (words.length < 2 || this.attributes.every(({ name }) => comparable(readings[name]) === '')) return undefined;
    const alike = this.byAttributes.get(signature(this.attributes, readings)) ?? [];
    const [found, another] = alike.slice(-MOST_TITLES_TRIED).filter((other) => isSameTitle(words, this.wordsOf(other)));
    if (!found || another) return undefined;
    // Two that are listed side by side are distinct if the source numbers or dates them differently.
    const apart = [...this.identifiers, ...this.dates.filter(({ name }) => !readings[name]?.span)];
    return found.present && signature(apart, readings) !== signature(apart, found.readings) ? undefined : found;
  }
}

function isSameWord(a: string, b: string): boolean {
  return a === b || (a.length >= SHORTEST_MISSPELT_WORD && !/\d/.test(a + b) && distance(a, b) === 1);
}

function isSameTitle(a: string[], b: string[]): boolean {
  return a.length === b.length && a.every((word, index) => isSameWord(word, b[index] ?? ''));
}
