import type { Profile } from './profile';
import { isNumber } from './words';

/** How many index entries one listing may read, rarest key first. This bound is what keeps the cost linear. */
const ENTRY_BUDGET = 1200;
/** For a listing with no rare key at all, where only several common ones together tell anything. */
const COMMON_KEYS_BUDGET = 8000;
const PER_WATCH = 5;
const PER_LISTING = 40;
const BOOST = { word: 1, code: 2, identifier: 100 };

export interface BlockIndex {
  /** Listings are numbered in the order in which they are added. */
  add(profile: Profile): void;
  /** The listings of other watches that share the most with this one. */
  neighbours(index: number): number[];
}

interface Block {
  members: number[];
  boost: number;
  /** It has members of more than one watch, without which it pairs nothing. */
  isMixed: boolean;
}

/** Joined neighbours find "trail runner" for "trailrunner", and are rare where single words are not. */
function wordKeys({ words, brand, measures }: Profile): string[] {
  const joined = words.slice(1).map((word, index) => words[index] + (isNumber(word) ? ' ' : '') + word);
  return [...words, ...brand, ...joined, ...measures.map(({ amount, base }) => amount + base)];
}

export function createBlockIndex(): BlockIndex {
  const blocks = new Map<string, Block>();
  const blocksOf: Block[][] = [];
  const watchNumbers = new Map<string, number>();
  const watchOf: number[] = [];
  const shared: number[] = [];
  /** Long titles share more by chance. */
  const damping: number[] = [];

  function gather(index: number): number[] {
    const touched: number[] = [];
    const rarestFirst = (blocksOf[index] ?? [])
      .filter(({ isMixed }) => isMixed)
      .sort((a, b) => a.members.length - b.members.length);
    let budget = (rarestFirst[0]?.members.length ?? 0) > ENTRY_BUDGET / 2 ? COMMON_KEYS_BUDGET : ENTRY_BUDGET;
    for (const { members, boost } of rarestFirst) {
      if (members.length > budget) break;
      budget -= members.length;
      const weight = Math.log(1 + watchOf.length / members.length) * boost;
      for (const member of members) {
        if (watchOf[member] === watchOf[index]) continue;
        if (shared[member] === 0) touched.push(member);
        shared[member] = (shared[member] as number) + weight * (damping[member] as number);
      }
    }
    return touched;
  }

  return {
    add(profile) {
      const { watchId, address, gtin } = profile.listing;
      const index = watchOf.length;
      if (!watchNumbers.has(watchId)) watchNumbers.set(watchId, watchNumbers.size);
      watchOf.push(watchNumbers.get(watchId) as number);
      const own: Block[] = [];
      function file(key: string, boost: number): void {
        if (!key) return;
        let block = blocks.get(key);
        if (!block) {
          block = { members: [], boost, isMixed: false };
          blocks.set(key, block);
        }
        if (block.members.at(-1) === index) return;
        block.members.push(index);
        block.isMixed ||= watchOf[block.members[0] as number] !== watchOf[index];
        own.push(block);
      }
      for (const key of wordKeys(profile)) file(key, BOOST.word);
      for (const key of [...profile.codes, profile.sku]) file(key && `#${key}`, BOOST.code);
      // Where every word is common, the whole set of them may still be rare.
      file([...new Set([...profile.words, ...profile.brand])].sort().join(), BOOST.code);
      const brandedSku = profile.sku && profile.brand[0] && `${profile.brand[0]} ${profile.sku}`;
      for (const key of [address, gtin, brandedSku]) file(key ? `=${key}` : '', BOOST.identifier);

      blocksOf.push(own);
      shared.push(0);
      damping.push((own.length + 10) ** -0.5);
    },
    neighbours(index) {
      const touched = gather(index);
      const strength = (member: number): number => shared[member] as number;
      const bestByWatch = new Map<number, number[]>();
      for (const member of touched) {
        const watch = watchOf[member] as number;
        const best = bestByWatch.get(watch);
        if (!best) bestByWatch.set(watch, [member]);
        else if (best.length < PER_WATCH || strength(member) > strength(best[PER_WATCH - 1] as number)) {
          let at = Math.min(best.length, PER_WATCH - 1);
          for (; at > 0 && strength(best[at - 1] as number) < strength(member); at--) best[at] = best[at - 1] as number;
          best[at] = member;
        }
      }
      const chosen = [...bestByWatch.values()]
        .flatMap((best) => best.filter((member) => strength(member) >= strength(best[0] as number) * 0.4))
        .sort((a, b) => strength(b) - strength(a))
        .slice(0, PER_LISTING);
      for (const member of touched) shared[member] = 0;
      return chosen;
    },
  };
}
