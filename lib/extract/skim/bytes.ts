// Markup is scanned as UTF-8 bytes, so that only the part that is parsed has to be decoded.

export function isSpace(byte: number | undefined): boolean {
  return byte === 32 || byte === 10 || byte === 9 || byte === 13 || byte === 12;
}

/** Whether the bytes at `at` spell `word`, which is in lower case, in either case. */
export function spells(bytes: Uint8Array, at: number, word: string): boolean {
  for (let index = 0; index < word.length; index++) {
    const byte = bytes[at + index] as number;
    if ((byte >= 65 && byte <= 90 ? byte + 32 : byte) !== word.charCodeAt(index)) return false;
  }
  return true;
}

/** Where a byte next occurs, or the length. A loop is quicker than `indexOf` over the few bytes between tags. */
export function seek(bytes: Uint8Array, byte: number, from: number): number {
  const near = Math.min(bytes.length, from + 64);
  for (let at = from; at < near; at++) if (bytes[at] === byte) return at;
  const at = bytes.indexOf(byte, near);
  return at < 0 ? bytes.length : at;
}
