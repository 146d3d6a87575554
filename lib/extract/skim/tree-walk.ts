import { t } from '@/lib/i18n/reading';
import { CheckFailure } from '@/lib/model/failure';
import { limits } from '@/lib/model/limits';
import * as Kind from './tag-kinds';
import { TagScanner } from './tag-scanner';

const SVG = 1 << 16;
/** SVG elements whose content is HTML again. */
const HTML_IN_SVG = /^(?:title|desc|foreignobject)$/;
const SECTION = /^t(?:body|head|foot)$/;
const BUTTON = /^button$/;
const TEMPLATE = /^template$/;
const STANDARDS_MODE = /^[ \t\r\n]*<!doctype html>/i;

const isHeading = (kind: number): boolean => (kind & Kind.HEADING) !== 0;

export interface TreeListener {
  /** `tag` is absent for an element that the parser supplies, such as a `tbody`. */
  opened(name: string, tag?: TagScanner): void;
  /** `tag` is the element's own end tag; it is absent when something else closed the element. */
  closed(tag?: TagScanner): void;
  /** An `html`, `head` or `body` start tag, whose attributes count wherever it stands. */
  root(tag: TagScanner): void;
}

/**
 * Follows which elements the browser's parser would have open at each tag, without building them. It models the
 * repairs that everyday markup needs, and knows when a page needs others.
 */
export class TreeWalk {
  private readonly tag: TagScanner;
  private readonly names: string[] = [];
  private readonly kinds: number[] = [];
  private unsure = false;

  constructor(
    private readonly bytes: Uint8Array,
    private readonly listener?: TreeListener,
  ) {
    this.tag = new TagScanner(bytes);
  }

  /** Whether the listener heard exactly what the parser will do. Throws when the nesting is past the limit. */
  run(): boolean {
    const { tag } = this;
    while (tag.next()) {
      const { kind } = tag;
      if (this.topKind() & SVG && this.inSvg(kind)) continue;
      if (kind & Kind.UNMODELLED || (this.inSelect() && !/^(?:option|optgroup|select)$/.test(tag.name)))
        this.unsure = true;
      if (kind & Kind.ROOT) this.rootTag();
      else if (tag.isEnd) this.endTag(tag.name, kind);
      else this.startTag(tag.name, kind);
    }
    while (this.names.length > 0) this.pop();
    return !this.unsure && !tag.unsure;
  }

  private topKind(): number {
    return this.kinds.length > 0 ? (this.kinds[this.kinds.length - 1] as number) : 0;
  }

  private topName(): string | undefined {
    return this.names.length > 0 ? this.names[this.names.length - 1] : undefined;
  }

  private inSelect(): boolean {
    const top = this.topName();
    return (top === 'select' || top === 'option' || top === 'optgroup') && this.names.includes('select');
  }

  private push(name: string, kind: number, tag?: TagScanner): void {
    this.names.push(name);
    this.kinds.push(kind);
    this.listener?.opened(name, tag);
    // Browsers flatten what is nested deeper, and take quadratic time over it.
    if (this.names.length < limits.nestingDepth - 8) return;
    this.unsure = true;
    if (this.names.length > limits.unclosedElements)
      throw new CheckFailure('limit', t('tooDeep', { limit: limits.unclosedElements }));
  }

  private pop(tag?: TagScanner): void {
    this.names.pop();
    this.kinds.pop();
    this.listener?.closed(tag);
  }

  /** Closes elements that have no end tag here, until `length` are left. */
  private popTo(length: number, endsCell = false): void {
    while (this.names.length > length) {
      // Formatting is reopened in what follows, and these three leave state behind.
      const lingers =
        this.topKind() & Kind.FORMATTING ? !endsCell : /^(?:form|object|template|noscript)$/.test(this.topName() ?? '');
      if (lingers) this.unsure = true;
      this.pop();
    }
  }

  /** Where the nearest open element called `name` is, unless one of `stopKinds` or `stopName` is nearer. */
  private find(name: string, stopKinds: number, stopName?: RegExp): number {
    const { names, kinds } = this;
    const index = names.lastIndexOf(name);
    for (let at = index + 1; index >= 0 && at < names.length; at++) {
      if ((kinds[at] ?? 0) & stopKinds || stopName?.test(names[at] ?? '')) return -1;
    }
    return index;
  }

  private rootTag(): void {
    if (this.names.length > 0 && (this.topName() === 'colgroup' || /^(?:noscript|template)$/.test(this.names[0] ?? '')))
      this.unsure = true;
    if (!this.tag.isEnd) this.listener?.root(this.tag);
  }

  /** Whether the tag was dealt with as SVG. */
  private inSvg(kind: number): boolean {
    const { tag } = this;
    if (tag.isEnd) {
      const index = this.names.lastIndexOf(tag.name);
      if (index >= 0 && (this.kinds[index] ?? 0) & SVG) {
        while (this.names.length > index + 1) this.pop();
        this.pop(tag);
        return true;
      }
    } else if (!(kind & Kind.LEAVES_SVG) && !HTML_IN_SVG.test(this.topName() ?? '')) {
      this.push(tag.name, SVG, tag);
      if (tag.selfClosing) this.pop();
      return true;
    }
    this.unsure = true;
    return false;
  }

  private startTag(name: string, kind: number): void {
    const { tag } = this;
    if (kind & Kind.TABLE_PART) this.makeRoomInTable(name);
    else this.closeImplied(name, kind);
    this.push(name, name === 'svg' ? SVG : kind, tag);
    if (kind & Kind.VOID || (name === 'svg' && tag.selfClosing)) this.pop();
    else if (kind & Kind.RAW_TEXT) tag.skipRawText();
  }

  private closeImplied(name: string, kind: number): void {
    const top = this.topName();
    if (this.topKind() & Kind.TABLE_FRAME && (top === 'colgroup' || !/^(?:script|style)$/.test(name)))
      this.unsure = true;
    if (name === 'li' || name === 'dd' || name === 'dt') this.closeListItem(name === 'li');
    else if (name === 'option' || name === 'optgroup') this.closeOption(name);
    else if (name === 'a' || name === 'button' || name === 'select' || name === 'form') this.closeTwin(name);
    if (!(kind & Kind.CLOSES_P)) return;
    const paragraph = this.find('p', Kind.SCOPE, BUTTON);
    if (paragraph >= 0) {
      if (name === 'table' && !STANDARDS_MODE.test(new TextDecoder().decode(this.bytes.subarray(0, 100))))
        this.unsure = true;
      this.popTo(paragraph);
    }
    if (kind & this.topKind() & Kind.HEADING) this.pop();
  }

  private closeListItem(isBullet: boolean): void {
    for (let at = this.names.length - 1; at >= 0; at--) {
      const open = this.names[at];
      if (isBullet ? open === 'li' : open === 'dd' || open === 'dt') this.popTo(at);
      else if (!((this.kinds[at] ?? 0) & Kind.SPECIAL) || open === 'div' || open === 'p' || open === 'address')
        continue;
      return;
    }
  }

  private closeOption(name: string): void {
    if (this.topName() === 'option') this.pop();
    if (name === 'optgroup' && this.inSelect() && this.topName() === 'optgroup') this.pop();
  }

  /** These may not nest, and each is repaired in its own way. */
  private closeTwin(name: string): void {
    const index = this.names.lastIndexOf(name);
    if (index < 0) return;
    this.unsure = true;
    this.popTo(index);
  }

  private makeRoomInTable(name: string): void {
    const isCell = name === 'td' || name === 'th';
    if (this.topName() === (isCell ? 'tr' : name === 'tr' && 'tbody')) return;
    const table = this.find('table', 0, TEMPLATE);
    if (table < 0) {
      this.unsure = true;
      return;
    }
    const wanted = isCell ? ['tbody', 'tr'] : name === 'tr' ? ['tbody'] : name === 'col' ? ['colgroup'] : [];
    let length = table + 1;
    const fits = (parent: string, open = ''): boolean => open === parent || (parent === 'tbody' && SECTION.test(open));
    while (length - table <= wanted.length && fits(wanted[length - table - 1] ?? '', this.names[length])) length++;
    this.popTo(length, true);
    for (const parent of wanted.slice(length - table - 1)) this.push(parent, Kind.kindOf(parent));
  }

  private endTag(name: string, kind: number): void {
    if (this.topName() === name) {
      this.pop(this.tag);
      return;
    }
    const inTable = (kind & Kind.TABLE_PART) !== 0 || name === 'table';
    const index = inTable ? this.find(name, 0, /^(?:table|template)$/) : this.findToClose(name, kind);
    const makesElement = name === 'br' || name === 'p';
    if (this.topName() === 'colgroup' || (makesElement && this.topKind() & Kind.TABLE_FRAME)) this.unsure = true;
    if ((kind & Kind.FORMATTING || /^(?:form|noscript|object|template)$/.test(name)) && this.names.includes(name))
      this.unsure = true;
    if (index < 0) return;
    this.popTo(index + 1, inTable);
    this.pop(this.tag);
  }

  private findToClose(name: string, kind: number): number {
    if (kind & Kind.HEADING) return this.find(this.names[this.kinds.findLastIndex(isHeading)] ?? name, Kind.SCOPE);
    if (name === 'p') return this.find(name, Kind.SCOPE, BUTTON);
    if (name === 'li') return this.find(name, Kind.SCOPE, /^[ou]l$/);
    return this.find(name, kind & Kind.SPECIAL ? Kind.SCOPE : Kind.SPECIAL);
  }
}
