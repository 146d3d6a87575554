const [BANG, QUOTE, APOSTROPHE, SLASH, EQUALS, CLOSE, QUESTION] = [...`!"'/=>?`].map((char) => char.charCodeAt(0));
const COMMENT_END = /--!?>/g;

function isSpace(code: number): boolean {
  return code === 32 || code === 10 || code === 9 || code === 13 || code === 12;
}

function isLetter(code: number): boolean {
  return (code | 32) >= 97 && (code | 32) <= 122;
}

/** Steps through the tags of a page as the HTML tokeniser finds them. It is one reused cursor, since pages have many. */
export class TagScanner {
  name = '';
  isEnd = false;
  selfClosing = false;
  /** Where the tag starts, where its name ends, and where the text after it starts. */
  start = 0;
  nameEnd = 0;
  end = 0;
  /** Set at markup that may not be split as a browser would split it. */
  unsure = false;

  constructor(readonly markup: string) {}

  next(): boolean {
    const { markup } = this;
    for (let at = markup.indexOf('<', this.end); at >= 0; at = markup.indexOf('<', at)) {
      const second = markup.charCodeAt(at + 1);
      const isEnd = second === SLASH;
      if (isLetter(isEnd ? markup.charCodeAt(at + 2) : second)) return this.readTag(at, isEnd);
      at = isEnd || second === BANG || second === QUESTION ? this.afterComment(at) : at + 1;
    }
    return false;
  }

  /** Moves to just before the end tag of the script, style or other raw text element that was just opened. */
  skipRawText(): void {
    const { markup, name } = this;
    const ending = endTagPattern(name);
    ending.lastIndex = this.end;
    const contentEnd = ending.exec(markup)?.index ?? markup.length;
    if (name === 'script') {
      // A script tag inside a comment inside a script swallows the next end tag.
      const content = markup.slice(this.end, contentEnd);
      this.unsure ||= content.includes('<!--') && /<script/i.test(content);
    }
    this.end = contentEnd;
  }

  private afterComment(at: number): number {
    const { markup } = this;
    if (markup.startsWith('<!--', at) && !markup.startsWith('>', at + 4) && !markup.startsWith('->', at + 4)) {
      COMMENT_END.lastIndex = at + 4;
      return COMMENT_END.test(markup) ? COMMENT_END.lastIndex : markup.length;
    }
    const end = markup.indexOf('>', at) + 1 || markup.length;
    // Inside SVG, CDATA runs on to its own ending.
    if (markup.startsWith('<![CDATA[', at) && !markup.startsWith(']]>', end - 3)) this.unsure = true;
    return end;
  }

  private readTag(start: number, isEnd: boolean): boolean {
    const { markup } = this;
    const nameStart = start + (isEnd ? 2 : 1);
    let at = nameStart;
    let code = markup.charCodeAt(at);
    let isLowerCase = true;
    while (at < markup.length && code !== CLOSE && code !== SLASH && !isSpace(code)) {
      if (code >= 65 && code <= 90) isLowerCase = false;
      else if (code > 127 || code === 0) this.unsure = true;
      code = markup.charCodeAt(++at);
    }
    const name = markup.slice(nameStart, at);
    this.name = isLowerCase ? name : name.toLowerCase();
    this.isEnd = isEnd;
    this.start = start;
    this.nameEnd = at;
    this.selfClosing = false;
    this.end = code === CLOSE ? at + 1 : this.afterAttributes(at);
    return this.end <= markup.length;
  }

  /** Past the end of the page when the tag never closes. */
  private afterAttributes(from: number): number {
    const { markup } = this;
    const { length } = markup;
    let hasName = false;
    for (let at = from; at < length; at++) {
      let code = markup.charCodeAt(at);
      if (code === CLOSE) return at + 1;
      if (code === SLASH) {
        hasName = false;
        this.selfClosing = markup.charCodeAt(at + 1) === CLOSE;
      } else if (code === EQUALS && hasName) {
        hasName = false;
        do code = markup.charCodeAt(++at);
        while (isSpace(code));
        if (code === QUOTE || code === APOSTROPHE) {
          at = markup.indexOf(code === QUOTE ? '"' : "'", at + 1);
          if (at < 0) break;
        } else {
          while (at < length && code !== CLOSE && !isSpace(code)) code = markup.charCodeAt(++at);
          at--;
        }
      } else if (!isSpace(code)) {
        hasName = true;
      }
    }
    return length + 1;
  }
}

const endTagPatterns = new Map<string, RegExp>();

function endTagPattern(name: string): RegExp {
  const pattern = endTagPatterns.get(name) ?? new RegExp(`</${name}[\\t\\n\\f\\r />]`, 'gi');
  endTagPatterns.set(name, pattern);
  return pattern;
}
