import type { Corpus } from './corpus';
import { hasMeasure, mention } from './overlap';
import type { Profile } from './profile';
import { TRAITS } from './vocabulary';

/** Part numbers, stray letters and "men's" may be rare, yet shops add and drop them freely. */
function isOftenLeftOut(word: string): boolean {
  return /^(\d{5,}|[a-z]{1,2})$/.test(word) || TRAITS.get(word) === 'audience';
}

/** The share of what `own` says, by weight, that `other` says too. */
export function coverage(corpus: Corpus, own: Profile, other: Profile): number {
  let [total, covered] = [0, 0];
  for (const word of own.words) {
    const credit = mention(other, word);
    const weight = corpus.weight(word) * (credit === 0 && isOftenLeftOut(word) ? 0.4 : 1);
    total += weight;
    covered += weight * credit;
  }
  for (const word of own.brand) {
    if (own.words.includes(word)) continue;
    const credit = other.brand.length > 0 ? 1 : mention(other, word);
    const weight = corpus.weight(word) * (credit ? 0.5 : 0.1);
    total += weight;
    covered += weight * credit;
  }
  for (const measure of own.measures) {
    const weight = corpus.weight('') / 2;
    total += weight;
    if (hasMeasure(other, measure)) covered += weight;
  }
  return total && covered / total;
}
