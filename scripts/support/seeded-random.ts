/** Numbers from 0 to 1 that are the same on every run (Park and Miller's generator). */
export function seededRandom(seed: number): () => number {
  const MODULUS = 2 ** 31 - 1;
  let state = seed;
  return () => {
    state = (state * 48271) % MODULUS;
    return state / MODULUS;
  };
}
