import type { Outline } from './outline';

/** Holds a row's number in the outline. */
export const ROW_MARK = 'data-fieldwatch-row';
const MARK_ROOM = ROW_MARK.length + 12;

/** Reused, since a buffer for each page keeps the garbage collector busy. */
let scratch = new Uint8Array(256_000);
const decoder = new TextDecoder();

/** The markup without its cuts and the content of its hollow rows, and with every row marked. */
export function skeleton(bytes: Uint8Array, { cuts, rows }: Outline, hollow: Set<number>): string {
  const edits = cuts.map(({ start, end }) => ({ start, end, text: '' }));
  for (const [index, { nameEnd, content }] of rows.entries()) {
    edits.push({ start: nameEnd, end: nameEnd, text: ` ${ROW_MARK}="${index}"` });
    if (hollow.has(index)) edits.push({ start: content.start, end: content.end, text: '' });
  }
  edits.sort((a, b) => a.start - b.start).push({ start: bytes.length, end: bytes.length, text: '' });

  const room = bytes.length + rows.length * MARK_ROOM;
  if (scratch.length < room) scratch = new Uint8Array(room);
  const result = scratch;
  let length = 0;
  let from = 0;
  for (const { start, end, text } of edits) {
    while (from < start) result[length++] = bytes[from++] as number;
    for (let at = 0; at < text.length; at++) result[length++] = text.charCodeAt(at);
    from = end;
  }
  return decoder.decode(result.subarray(0, length));
}
