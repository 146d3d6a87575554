const PLAIN = /^[!-~]+(?: [!-~]+)*$/;
/** Soft hyphens, zero-width and direction marks, and control characters that are not white space. */
const INVISIBLE = /[\u00ad\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]|[^\P{Cc}\s]/gu;
const SHORT = 1000;

function visible(text: string): string {
  return text.replace(INVISIBLE, '').normalize('NFC');
}

/** NFC on one line, with single spaces and no invisible characters. */
export function cleanText(text: string): string {
  if (text.length < SHORT && PLAIN.test(text)) return text;
  return visible(text).replace(/\s+/g, ' ').trim();
}

/** Like `cleanText`, but each line stays a line. */
export function cleanLines(text: string): string {
  return visible(text)
    .replace(/\s+/g, (gap) => (/[\n\r]/.test(gap) ? '\n' : ' '))
    .trim();
}

/** Upper case first, so that `ß` meets `SS` and both Greek sigmas meet. */
export function foldCase(text: string): string {
  return text.toLowerCase().toUpperCase().toLowerCase().normalize('NFC');
}
