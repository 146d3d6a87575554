/**
 * 64 bits and the length of a stretch of bytes. SHA-256 of every row would cost as much as parsing it, and a site that
 * forged a collision could only hide a change of its own, which it can do more easily by not making it.
 */
export function quickDigest(view: DataView, start = 0, end = view.byteLength): string {
  let low = 0x2545f491;
  let high = 0x68e31da4;
  for (let at = start; at < end; ) {
    const isWhole = at + 4 <= end;
    const word = isWhole ? view.getInt32(at, true) : view.getUint8(at);
    at += isWhole ? 4 : 1;
    low = Math.imul(low ^ word, 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul((high + word) | 0, 0x7feb352d);
    high ^= high >>> 13;
  }
  return `${low} ${high} ${end - start}`;
}

export function viewOf({ buffer, byteOffset, length }: Uint8Array): DataView {
  return new DataView(buffer, byteOffset, length);
}
