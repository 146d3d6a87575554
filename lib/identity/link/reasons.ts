import { haveSiblingSkus, sharedCode } from './codes';
import { type Aspect, clashOf, placesDiffer, type Remainder, remainderOf } from './differences';
import type { Listing } from './listing';
import { namesAgree } from './overlap';
import { type Profile, profileOf } from './profile';
import { type Identifier, priceRatio, sharedIdentifier } from './score';
import { fold, nameWords } from './words';

export type Reason =
  | { kind: Identifier | 'same-words' | 'similar-words' | 'close-prices' | 'far-prices' }
  | { kind: 'same-brand' | 'same-model' | 'similar-model'; text: string }
  | { kind: 'only'; watchId: string; text: string }
  | { kind: 'differs'; aspect: Aspect | 'sku'; sides: [string, string] };

export interface Reasons {
  alike: Reason[];
  unlike: Reason[];
}

const MOST_WORDS = 8;

/** The title's own spelling of what the other title lacks. */
function ownWords({ listing }: Profile, { words, numbers, measures }: Remainder): string {
  const lacking = new Set([...words, ...numbers.map(({ digits }) => digits)]);
  const chunks = (`${listing.title} ${listing.variant}`.match(/[^\s,;()[\]]+/g) ?? []).filter((chunk) =>
    nameWords(fold(chunk)).some((word) => lacking.has(word)),
  );
  const asWritten = (text: string): string => {
    const at = listing.title.toLowerCase().indexOf(text);
    return at < 0 ? text : listing.title.slice(at, at + text.length);
  };
  const all = [...new Set(chunks), ...measures.map(({ text }) => asWritten(text))];
  return all.slice(0, MOST_WORDS).join(' ') + (all.length > MOST_WORDS ? '…' : '');
}

/** What speaks for and against a pair. Worked out when shown, since few pairs are ever looked at. */
export function reasonsFor(left: Listing, right: Listing): Reasons {
  const [a, b] = [profileOf(left), profileOf(right)];
  const [onlyA, onlyB] = [remainderOf(a, b), remainderOf(b, a)];
  const alike: Reason[] = [];
  const unlike: Reason[] = [];

  const identifier = sharedIdentifier(a, b);
  if (identifier) alike.push({ kind: identifier });
  const code = sharedCode(a, b);
  if (code) alike.push({ kind: code.kind === 'exact' ? 'same-model' : 'similar-model', text: code.code.toUpperCase() });
  if (a.brand.length > 0 && b.brand.length > 0 && namesAgree(a.brand, b.brand))
    alike.push({ kind: 'same-brand', text: left.brand });

  const clash = clashOf(a, b, onlyA, onlyB);
  if (clash?.sides.every(Boolean)) unlike.push({ kind: 'differs', ...clash });
  else {
    if (placesDiffer(a, b)) unlike.push({ kind: 'differs', aspect: 'place', sides: [left.place, right.place] });
    if (haveSiblingSkus(a, b)) unlike.push({ kind: 'differs', aspect: 'sku', sides: [left.sku, right.sku] });
    for (const [own, remainder] of [
      [a, onlyA],
      [b, onlyB],
    ] as const) {
      const text = ownWords(own, remainder);
      if (text) unlike.push({ kind: 'only', watchId: own.listing.watchId, text });
    }
  }
  if (a.words.some((word) => b.words.includes(word)))
    alike.push({ kind: unlike.length ? 'similar-words' : 'same-words' });

  const ratio = priceRatio(left, right);
  if (ratio !== undefined && ratio >= 0.85) alike.push({ kind: 'close-prices' });
  if (ratio !== undefined && ratio < 0.6) unlike.push({ kind: 'far-prices' });
  return { alike, unlike };
}
