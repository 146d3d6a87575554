import { FILLER, SPELLINGS, TRAITS } from './vocabulary';

/** Lower case without accents, and with one way to write numbers. */
export function fold(text: string): string {
  if (!text) return '';
  const plain = /^[ -~]*$/.test(text)
    ? text
    : text
        .replace(/[™®©]/g, ' ')
        .replace(/[”″]/g, '"')
        .replaceAll('’', "'")
        .replaceAll('ß', 'ss')
        .replaceAll('½', '.5')
        .normalize('NFKD')
        .replace(/[\u0300-\u036f]/g, '');
  return plain
    .toLowerCase()
    .replace(/ ?'s\b/g, 's')
    .replace(/(?<=\d)[ -]([13])\/([24])(?!\d)/g, (_, above: string, below: string) =>
      String(Number(above) / Number(below)).slice(1),
    )
    .replace(/(?<=\d)(?:,(?=\d{3}\b)| (?=000\b))/g, '')
    .replace(/(?<=\d),(?=\d)/g, '.');
}

export function isNumber(word: string): boolean {
  const code = word.charCodeAt(0);
  return code >= 48 && code <= 57;
}

/** One spelling for each word or number, or nothing for filler. */
export function canonicalWord(run: string): string | undefined {
  if (isNumber(run)) return run.includes('.') ? run.replace(/\.?0*$/, '') : run.replace(/^0+(?=\d)/, '');
  if (FILLER.has(run)) return undefined;
  const isPlural = run.length > 3 && /[^su]s$/.test(run) && !TRAITS.has(run);
  return SPELLINGS.get(run) ?? (isPlural ? run.slice(0, -1) : run);
}

/** Scripts written without spaces count a word to a character. */
export const RUN =
  /\d+(?:\.\d+)?|[a-z]+(?![\p{L}])(?:\+\+|#)?|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{M}]+/gu;

/** The words of a brand or a place, where "new" is no filler. */
export function nameWords(folded: string): string[] {
  return (folded.match(RUN) ?? []).flatMap((run) => (run === 'new' ? run : (canonicalWord(run) ?? [])));
}

/** Without spaces and punctuation, so that "TX-SR 876" contains "txsr876". Separate numbers stay apart. */
export function squash(folded: string): string {
  return folded.replace(/(?<=\d)[^\p{L}\d]* [^\p{L}\d]*(?=\d)/gu, '|').replace(/[^\p{L}\d|]/gu, '');
}

/** Whether `part` is in `text` with its numbers whole: "fs10" is not in "fs100". */
export function containsCode(text: string, part: string): boolean {
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + 1)) {
    const cutsStart = isNumber(part) && isNumber(text.charAt(at - 1));
    const cutsEnd = isNumber(part.slice(-1)) && isNumber(text.charAt(at + part.length));
    if (!cutsStart && !cutsEnd) return true;
  }
  return false;
}
