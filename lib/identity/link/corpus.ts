import type { Profile } from './profile';

const GRAM_SLOTS = 1 << 18;
/** Rarity is reckoned as if this many unrelated listings were there too, so that in a tiny group all words weigh alike. */
const IMAGINED_LISTINGS = 50;

/** How much each word and each run of three letters tells, in one group. */
export interface Corpus {
  weight(word: string): number;
  /** Whether more listings carry a code than one thing would have, as with the name of a laptop's processor. */
  isCommon(code: string): boolean;
  /** The cosine of the two titles' letter trigrams. */
  spelling(a: Profile, b: Profile): number;
}

interface Grams {
  slots: number[];
  norm: number;
}

export function createCorpus(): Corpus & { add(profile: Profile): void } {
  const wordCounts = new Map<string, number>();
  const codeCounts = new Map<string, number>();
  const watchIds = new Set<string>();
  const gramCounts = new Uint32Array(GRAM_SLOTS);
  const squaredWeights = new Float32Array(GRAM_SLOTS);
  const marks = new Uint32Array(GRAM_SLOTS);
  const grams = new Map<Profile, Grams>();
  let mark = 0;
  const rarity = (count: number): number => Math.log((grams.size + IMAGINED_LISTINGS) / (count + 2));

  function squaredWeight(slot: number): number {
    squaredWeights[slot] ||= rarity(gramCounts[slot] ?? 0) ** 2;
    return squaredWeights[slot];
  }

  function weighed(profile: Profile): Grams {
    const own = grams.get(profile) as Grams;
    own.norm ||= Math.sqrt(own.slots.reduce((sum, slot) => sum + squaredWeight(slot), 0));
    return own;
  }

  return {
    add(profile) {
      for (const word of profile.words) wordCounts.set(word, (wordCounts.get(word) ?? 0) + 1);
      for (const word of profile.brand) {
        if (!profile.words.includes(word)) wordCounts.set(word, (wordCounts.get(word) ?? 0) + 1);
      }
      for (const code of profile.codes) codeCounts.set(code, (codeCounts.get(code) ?? 0) + 1);
      watchIds.add(profile.listing.watchId);
      const { text } = profile;
      const slots: number[] = [];
      mark++;
      for (let at = 2; at < text.length; at++) {
        const slot = (text.charCodeAt(at - 2) * 5329 + text.charCodeAt(at - 1) * 73 + text.charCodeAt(at)) % GRAM_SLOTS;
        if (marks[slot] === mark) continue;
        marks[slot] = mark;
        gramCounts[slot] = (gramCounts[slot] ?? 0) + 1;
        slots.push(slot);
      }
      grams.set(profile, { slots, norm: 0 });
    },
    weight: (word) => rarity(wordCounts.get(word) ?? 0),
    isCommon: (code) => (codeCounts.get(code) ?? 0) > 3 * watchIds.size,
    spelling(a, b) {
      const [left, right] = [weighed(a), weighed(b)];
      mark++;
      for (const slot of left.slots) marks[slot] = mark;
      let shared = 0;
      for (const slot of right.slots) if (marks[slot] === mark) shared += squaredWeight(slot);
      return shared && shared / (left.norm * right.norm);
    },
  };
}
