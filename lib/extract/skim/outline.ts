import type { Clues, SkimPlan } from './selector-plan';
import { VOID } from './tag-kinds';
import type { TagScanner } from './tag-scanner';
import { type TreeListener, TreeWalk } from './tree-walk';

export interface Span {
  start: number;
  end: number;
}

/** An element that may be an item, and that holds no other. */
export interface SourceRow extends Span {
  nameEnd: number;
  content: Span;
}

export interface Outline {
  /** Contents and attributes that no selector can see. */
  cuts: Span[];
  /** Attributes of the items' ancestors that no selector can see, though the fingerprints do. */
  incidental: Span[];
  rows: SourceRow[];
}

interface Open {
  name: string;
  start: number;
  nameEnd: number;
  contentStart: number;
  cutsBefore: number;
  needsAttributes: boolean;
  isUnnamed: boolean;
  /** It is, or is inside, a container of items. */
  kept: boolean;
  holdsKept: boolean;
  mayBeItem: boolean;
  /** It holds another item, or something that counts for the whole page. */
  mustBeParsed: boolean;
}

function has(clues: Clues, name: string, tag?: TagScanner): boolean {
  return clues.tags.includes(name) || (tag !== undefined && clues.words.length > 0 && tag.mayBeCalled(clues.words));
}

class Outliner implements TreeListener {
  readonly rows: SourceRow[] = [];
  readonly incidental: Span[] = [];
  keepsEverything = false;
  private readonly open: Open[] = [];
  private depth = 0;
  /** Starts and ends in turn. Most are soon replaced by a cut of their parent, so they are not worth an object each. */
  private readonly cutBounds: number[] = [];
  private cutCount = 0;

  constructor(private readonly plan: SkimPlan) {}

  cuts(): Span[] {
    const bounds = this.cutBounds;
    return Array.from(
      { length: this.cutCount },
      (_, at) => ({ start: bounds[2 * at], end: bounds[2 * at + 1] }) as Span,
    );
  }

  private cut(start: number, end: number): void {
    this.cutBounds[2 * this.cutCount] = start;
    this.cutBounds[2 * this.cutCount++ + 1] = end;
  }

  private innermost(): Open | undefined {
    return this.depth > 0 ? this.open[this.depth - 1] : undefined;
  }

  opened(name: string, tag?: TagScanner): void {
    const { containers, items, seesOtherAttributes, words } = this.plan;
    const kept = this.innermost()?.kept || has(containers, name, tag);
    // One object for each depth serves every element at that depth.
    const element = this.open[this.depth] ?? ({} as Open);
    this.open[this.depth++] = element;
    element.name = name;
    element.start = tag?.start ?? -1;
    element.nameEnd = tag?.nameEnd ?? -1;
    element.contentStart = tag?.end ?? -1;
    element.cutsBefore = this.cutCount;
    element.needsAttributes = !tag || (tag.selfClosing && !(tag.kind & VOID)) || tag.isDirective || seesOtherAttributes;
    element.isUnnamed = !kept && words !== undefined && tag !== undefined && !tag.mayBeCalled(words);
    element.kept = kept;
    // What a noscript in the head holds decides where the body begins.
    element.holdsKept = name === 'noscript' && this.depth === 1;
    element.mayBeItem = kept && items !== undefined && has(items, name, tag);
    element.mustBeParsed = name === 'base';
  }

  closed(tag?: TagScanner): void {
    const element = this.open[--this.depth] as Open;
    const parent = this.innermost();
    const { kept, holdsKept, mayBeItem, mustBeParsed, start, nameEnd, contentStart } = element;
    if (parent) {
      parent.holdsKept ||= kept || holdsKept;
      parent.mustBeParsed ||= mayBeItem || mustBeParsed;
    }
    // Columns are known by their headers, so a table with items is kept whole.
    if (holdsKept && element.name === 'table') this.cutCount = element.cutsBefore;
    if (start < 0) return;
    if (holdsKept && element.isUnnamed) this.incidental.push({ start: nameEnd, end: contentStart - 1 });
    if (!kept && !holdsKept) {
      if (tag) this.cutCount = element.cutsBefore;
      if (!element.needsAttributes && contentStart - nameEnd > 1) this.cut(nameEnd, contentStart - 1);
      if (tag && tag.start > contentStart) this.cut(contentStart, tag.start);
    } else if (tag && mayBeItem && !mustBeParsed) {
      this.rows.push({ start, nameEnd, end: tag.end, content: { start: contentStart, end: tag.start } });
    }
  }

  root(tag: TagScanner): void {
    const { containers, items } = this.plan;
    this.keepsEverything ||= has(containers, tag.name, tag) || (items !== undefined && has(items, tag.name, tag));
    const inside = this.innermost();
    if (inside) Object.assign(inside, { holdsKept: true, mustBeParsed: true });
  }
}

/** Which parts of a page can be left unparsed. Undefined when that cannot be known for certain. */
export function outline(bytes: Uint8Array, plan: SkimPlan): Outline | undefined {
  const outliner = new Outliner(plan);
  const isCertain = new TreeWalk(bytes, outliner).run() && !outliner.keepsEverything;
  return isCertain ? { cuts: outliner.cuts(), incidental: outliner.incidental, rows: outliner.rows } : undefined;
}
