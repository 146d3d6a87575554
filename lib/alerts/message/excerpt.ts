import { sharedStart } from '@/lib/format/text';

/** Control characters and line breaks would let a page forge lines, and direction overrides reorder ours. */
export function oneLine(text: string): string {
  return text
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** At most `width` characters from `start`, with a mark at each cut. */
export function excerpt(text: string, width: number, start = 0): string {
  if (text.length <= width) return text;
  const from = Math.min(start, text.length - width);
  const part = text.slice(from, from + width).replace(/^\p{Cs}|\p{Cs}$/gu, '');
  return `${from > 0 ? '…' : ''}${part}${from + width < text.length ? '…' : ''}`;
}

/** The parts of two long values where they begin to differ. The new one gets twice the room of the old. */
export function excerptPair(from: string, to: string, width: number): { from: string; to: string } {
  const start = Math.max(0, sharedStart(from, to) - Math.min(60, Math.floor(width / 6)));
  const roomForOld = Math.max(Math.floor(width / 2), width - to.length);
  return { from: excerpt(from, roomForOld, start), to: excerpt(to, width, start) };
}
