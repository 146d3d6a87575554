import { readCodes } from './codes';
import type { Listing } from './listing';
import { type Measure, takeMeasures } from './measures';
import { TRADE_WORDS } from './vocabulary';
import { canonicalWord, fold, isNumber, nameWords, RUN, squash } from './words';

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
  initials: string;
  numbers: Numbered[];
  measures: Measure[];
  /** Model and part numbers in the title. */
  codes: string[];
  sku: string;
  brand: string[];
  place: string[];
  /** The first part of the place. */
  town: string[];
  /** The brand and the title, squashed. */
  text: string;
  /** The same without what the thing is said to fit. */
  subject: string;
  /** Squashed. */
  description: string;
}

/** Applied in order to a folded title. */
const REWRITES: [RegExp, string][] = [
  // Trade marks, "w/", and the "(m/f/d)" of job advertisements.
  [/\( ?(?:r|tm|c|all genders) ?\)|\b[mwfdx](?:\/[mwfdx]){1,3}\b|\bw\//g, ' '],
  // The systems that a program runs on are not its version.
  [/\b(win|windows)(?:[ ,/]*(?:9[58x](?:se)?|me|nt|2000|2k|2003|xp|vista|[78]|1[01])\b){2,}/g, '$1'],
  [/(?<=[(/] ?|for )(mac)(?: ?os)?(?: ?x)?(?:[ ,-]*\d+\.[\dx.]+)+(?: or higher)?/g, '$1'],
  [/(?<=\d)(?:st|nd|rd|th)\b|(?<=^| )v\.? ?(?=\d)/g, ''],
  [/(?<=[a-z\d])\+(?= |$)/g, ' plus'],
  [/\bsn?r\b(?!-)/g, 'senior'],
  [/\bjn?r\b(?!-)/g, 'junior'],
  [/(?<=[a-z]{3} )i(?=$| [-–(]|[,:])/g, '1'],
  [/(?<=[a-z]{3} )v(?=$| [-–(]|[,:])/g, '5'],
];

/** "Case for X100" names another product's model. */
const FITS = /\b(?:for|fits|fur|pour|compatible with) (?:(?! - ).)*/g;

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

export function profileOf(listing: Listing): Profile {
  const title = REWRITES.reduce(
    (text, [pattern, replacement]) => text.replace(pattern, replacement),
    fold(listing.variant ? `${listing.title}, ${listing.variant}` : listing.title),
  );
  const { measures, rest } = takeMeasures(title);
  const [brand, place] = [fold(listing.brand), fold(listing.place)];
  const { words, numbers } = readWords(rest);
  const text = squash(`${brand} ${title}`);
  const subject = title.replace(FITS, '');
  return {
    listing,
    words,
    numbers,
    initials: words.map((word) => word.charAt(0)).join(''),
    measures,
    codes: readCodes(rest.replace(FITS, '')),
    sku: listing.sku && squash(fold(listing.sku)),
    brand: nameWords(brand).filter((word) => !TRADE_WORDS.has(word)),
    place: nameWords(place),
    town: nameWords(place.split(/[,(]| - /)[0] ?? ''),
    text,
    subject: subject === title ? text : squash(subject),
    description: listing.description && squash(listing.description.toLowerCase()),
  };
}
