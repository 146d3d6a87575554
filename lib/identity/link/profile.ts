import type { Listing } from './listing';
import { type Measure, takeMeasures } from './measures';
import { canonicalWord, fold, isNumber, RUN, squash, wordsOf } from './words';

/** A number and the word right before it, as in "TrailRunner 2" or "XM5". */
export interface Numbered {
  after: string;
  digits: string;
}

/** A listing taken apart once, so that comparing it with many others is cheap. */
export interface Profile {
  listing: Listing;
  /** The title's distinct words and numbers, in order, without its measures. */
  words: string[];
  numbers: Numbered[];
  measures: Measure[];
  /** Model and part numbers in the title. */
  codes: string[];
  sku: string;
  /** The link without what does not choose the page. */
  address: string;
  brand: string[];
  place: string[];
  /** The brand and the title, squashed. */
  text: string;
  /** Squashed. */
  description: string;
}

/** The "(m/f/d)" of job advertisements. */
const GENDER_NOTE = /\(?\b[mwfdx](?:\/[mwfdx]){1,3}\b\)?|\(all genders\)/g;

function readWords(text: string): Pick<Profile, 'words' | 'numbers'> {
  const words = new Set<string>();
  const numbers: Numbered[] = [];
  for (const phrase of text.split(/[,;:()[\]|–—]| - /)) {
    let previous = '';
    for (const run of phrase.match(RUN) ?? []) {
      const word = canonicalWord(run);
      if (word === undefined) continue;
      words.add(word);
      if (isNumber(word)) numbers.push({ after: previous, digits: word });
      previous = isNumber(word) ? '' : word;
    }
  }
  return { words: [...words], numbers };
}

function readCodes(text: string): string[] {
  const codes = new Set<string>();
  for (const chunk of text.split(/[\s,;()[\]]+/)) {
    if (chunk.length < 4 || !/\d/.test(chunk)) continue;
    const code = squash(chunk);
    const isCode = /[a-z]/.test(code)
      ? code.length >= 4 && !/^\d+(p|i|k|x|bit)$/.test(code)
      : /^[\d-]{5,}$/.test(chunk);
    if (isCode) codes.add(code);
  }
  return [...codes];
}

export function profileOf(listing: Listing): Profile {
  const title = fold(listing.variant ? `${listing.title}, ${listing.variant}` : listing.title)
    .replace(GENDER_NOTE, ' ')
    .replace(/(?<=\d)(?:st|nd|rd|th)\b|(?<=^| )v\.? ?(?=\d)/g, '')
    .replace(/(?<=[a-z\d])\+(?= |$)(?<!\+\+)/g, ' plus')
    .replace(/(?<=[a-z]{3} )[iv](?=$| [-–(]|[,:])/g, (numeral) => (numeral === 'i' ? '1' : '5'));
  const { measures, rest } = takeMeasures(title);
  const brand = fold(listing.brand);
  return {
    listing,
    ...readWords(rest),
    measures,
    codes: readCodes(rest),
    sku: listing.sku && squash(fold(listing.sku)),
    address: listing.url.replace(/^https?:\/\/(www\.)?|\/(?=$|\?)/g, ''),
    brand: brand ? wordsOf(brand) : [],
    place: listing.place ? wordsOf(fold(listing.place)) : [],
    text: squash(`${brand} ${title}`),
    description: listing.description && squash(listing.description.toLowerCase()),
  };
}
