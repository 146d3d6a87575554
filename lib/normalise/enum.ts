import type { Reader } from './reader';
import { cleanText, foldCase } from './text';

export function enumReader(vocabulary: Record<string, string> = {}): Reader {
  const entries = Object.entries(vocabulary);
  // Each word also stands for itself, or a page that shows it would differ from one that shows a synonym.
  const spellings = [...entries.map(([, word]) => [word, word] as const), ...entries];
  const words = new Map(spellings.map(([spelling, word]) => [foldCase(cleanText(spelling)), word]));
  return (text) => ({ value: words.get(foldCase(text)) ?? text.toLowerCase() });
}
