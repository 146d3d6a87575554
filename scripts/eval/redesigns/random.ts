export interface Random {
  below(limit: number): number;
  pick<Member>(members: readonly Member[]): Member;
  word(): string;
}

/** A small linear congruential generator, so that a seed names its cases. */
export function seeded(seed: number): Random {
  let state = Math.imul(seed, 0x9e3779b1) >>> 0;
  const below = (limit: number): number => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const pick = <Member>(members: readonly Member[]): Member => members[below(members.length)] as Member;
  const syllable = (): string => pick([...'bdfgklmnprstvz']) + pick([...'aeiou']);
  return { below, pick, word: () => Array.from({ length: 2 + below(3) }, syllable).join('') };
}
