import type { Outline, Span } from './outline';

/** Holds a row's number in the outline. */
export const ROW_MARK = 'data-fieldwatch-row';
const MARK_ROOM = ROW_MARK.length + 12;
/** From here on, copying in one call is quicker than a loop. */
const LONG_RUN = 200;

/** A stretch to leave out, with the ASCII text to put in its place. */
type Edit = Span & { text?: string };

/** Reused, since a buffer for each page keeps the garbage collector busy. */
let scratch = new Uint8Array(256_000);
const decoder = new TextDecoder();

/** The result is overwritten by the next call. */
export function edited(bytes: Uint8Array, edits: Edit[]): Uint8Array {
  const room = bytes.length + edits.length * MARK_ROOM;
  if (scratch.length < room) scratch = new Uint8Array(room);
  const result = scratch;
  let length = 0;
  let from = 0;
  const rest: Edit = { start: bytes.length, end: bytes.length };
  for (const { start, end, text = '' } of [...edits.sort((a, b) => a.start - b.start), rest]) {
    if (start - from < LONG_RUN) {
      while (from < start) result[length++] = bytes[from++] as number;
    } else {
      result.set(bytes.subarray(from, start), length);
      length += start - from;
    }
    for (let at = 0; at < text.length; at++) result[length++] = text.charCodeAt(at);
    from = end;
  }
  return result.subarray(0, length);
}

/** The markup without its cuts and the content of its hollow rows, and with every row marked. */
export function skeleton(bytes: Uint8Array, { cuts, rows }: Outline, hollow: Set<number>): string {
  const edits: Edit[] = [...cuts];
  for (const [index, { nameEnd, content }] of rows.entries()) {
    edits.push({ start: nameEnd, end: nameEnd, text: ` ${ROW_MARK}="${index}"` });
    if (hollow.has(index)) edits.push(content);
  }
  return decoder.decode(edited(bytes, edits));
}
