import { isSpace, seek, spells } from './bytes';
import { TagName } from './tag-names';

const BANG = 0x21;
const QUOTE = 0x22;
const AMPERSAND = 0x26;
const APOSTROPHE = 0x27;
const SLASH = 0x2f;
const OPEN = 0x3c;
const EQUALS = 0x3d;
const CLOSE = 0x3e;
const QUESTION = 0x3f;

function isLetter(byte = 0): boolean {
  return (byte | 32) >= 97 && (byte | 32) <= 122;
}

function endsName(byte: number | undefined): boolean {
  return byte === CLOSE || byte === SLASH || isSpace(byte);
}

function isAmong(words: string[], bytes: Uint8Array, start: number, end: number): boolean {
  // Counted, because an iterator for each class of each tag is most of what a scan would allocate.
  for (let index = 0; index < words.length; index++) {
    const word = words[index] as string;
    if (word.length === end - start && spells(bytes, start, word)) return true;
  }
  return false;
}

/** Steps through the tags of a page as the HTML tokeniser finds them. It is one reused cursor, since pages have many. */
export class TagScanner {
  name = '';
  kind = 0;
  isEnd = false;
  selfClosing = false;
  /** Where the tag starts, where its name ends, and where the text after it starts. */
  start = 0;
  nameEnd = 0;
  end = 0;
  /** It has an `http-equiv`, which speaks for the whole page. */
  isDirective = false;
  /** Set at markup that may not be split as a browser would split it, or that the plain parser does not read. */
  unsure = false;
  /** The start and end of each `class` and `id` value, and how many numbers that is. */
  private readonly named: number[] = [];
  private namedCount = 0;
  private readonly names = TagName.root();

  constructor(readonly bytes: Uint8Array) {}

  next(): boolean {
    const { bytes } = this;
    for (let at = seek(bytes, OPEN, this.end); at < bytes.length - 2; at = seek(bytes, OPEN, at)) {
      const second = bytes[at + 1];
      const isEnd = second === SLASH;
      if (isLetter(isEnd ? bytes[at + 2] : second)) return this.readTag(at, isEnd);
      at = isEnd || second === BANG || second === QUESTION ? this.afterComment(at) : at + 1;
    }
    return false;
  }

  /** Whether the tag's classes or id may include one of these lower-case words. It may say yes wrongly, never no. */
  mayBeCalled(words: string[]): boolean {
    const { bytes, named } = this;
    for (let index = 0; index < this.namedCount; index += 2) {
      const end = named[index + 1] as number;
      let wordStart = named[index] as number;
      for (let at = wordStart; at <= end; at++) {
        // A character reference could spell any word.
        if (bytes[at] === AMPERSAND) return true;
        if (at < end && !isSpace(bytes[at])) continue;
        if (isAmong(words, bytes, wordStart, at)) return true;
        wordStart = at + 1;
      }
    }
    return false;
  }

  /** Moves to just before the end tag of the script, style or other raw text element that was just opened. */
  skipRawText(): void {
    const { bytes, name } = this;
    let inComment = false;
    let at = seek(bytes, OPEN, this.end);
    for (; at < bytes.length; at = seek(bytes, OPEN, at + 1)) {
      if (bytes[at + 1] === SLASH && spells(bytes, at + 2, name) && endsName(bytes[at + 2 + name.length])) break;
      // A script tag inside a comment inside a script swallows the next end tag.
      inComment ||= spells(bytes, at + 1, '!--');
      if (inComment && name === 'script' && spells(bytes, at + 1, name)) this.unsure = true;
    }
    this.end = at;
  }

  private afterComment(start: number): number {
    const { bytes } = this;
    let at = seek(bytes, CLOSE, start);
    if (spells(bytes, start, '<!--')) {
      const ends = (): boolean => spells(bytes, at - 2, '--') || (at >= start + 7 && spells(bytes, at - 3, '--!'));
      while (at < bytes.length && !ends()) at = seek(bytes, CLOSE, at + 1);
    } else if (spells(bytes, start, '<![cdata[') && !spells(bytes, at - 2, ']]')) {
      // Inside SVG, CDATA runs on to its own ending.
      this.unsure = true;
    }
    return at + 1;
  }

  private readTag(start: number, isEnd: boolean): boolean {
    const { bytes } = this;
    let at = start + (isEnd ? 2 : 1);
    let name = this.names;
    for (; at < bytes.length && !endsName(bytes[at]); at++) {
      const longer = name.followedBy(bytes[at] as number);
      if (longer) name = longer;
      else this.unsure = true;
    }
    this.name = name.text;
    this.kind = name.kind;
    this.isEnd = isEnd;
    this.start = start;
    this.nameEnd = at;
    this.selfClosing = false;
    this.isDirective = false;
    this.namedCount = 0;
    while (at < bytes.length && bytes[at] !== CLOSE) {
      this.selfClosing = bytes[at] === SLASH;
      at = this.selfClosing || isSpace(bytes[at]) ? at + 1 : this.readAttribute(at);
    }
    this.end = at + 1;
    return at < bytes.length;
  }

  /** Returns where the attribute ends. */
  private readAttribute(start: number): number {
    const { bytes } = this;
    const { length } = bytes;
    let at = start + 1;
    while (at < length && bytes[at] !== EQUALS && !endsName(bytes[at])) at++;
    const nameLength = at - start;
    if (nameLength >= 10) {
      this.isDirective ||= spells(bytes, start, 'http-equiv');
      this.unsure ||= spells(bytes, start, 'shadowroot') || spells(bytes, start, 'data-fieldwatch');
    }
    while (at < length && isSpace(bytes[at])) at++;
    if (bytes[at] !== EQUALS) return at;
    do at++;
    while (at < length && isSpace(bytes[at]));

    const quote = bytes[at] as number;
    const isQuoted = quote === QUOTE || quote === APOSTROPHE;
    const valueStart = isQuoted ? at + 1 : at;
    if (isQuoted) at = seek(bytes, quote, valueStart);
    else while (at < length && bytes[at] !== CLOSE && !isSpace(bytes[at])) at++;
    if ((nameLength === 5 && spells(bytes, start, 'class')) || (nameLength === 2 && spells(bytes, start, 'id'))) {
      this.named[this.namedCount++] = valueStart;
      this.named[this.namedCount++] = at;
    }
    return isQuoted ? at + 1 : at;
  }
}
