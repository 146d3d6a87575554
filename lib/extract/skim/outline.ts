import type { Clues, SkimPlan } from './selector-plan';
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
  /** Contents that no selector can see into, in page order. */
  cuts: Span[];
  rows: SourceRow[];
}

interface Open {
  name: string;
  start: number;
  nameEnd: number;
  contentStart: number;
  cutsBefore: number;
  /** It is, or is inside, a container of items. */
  kept: boolean;
  holdsKept: boolean;
  mayBeItem: boolean;
  /** It holds another item, or something that counts for the whole page. */
  mustBeParsed: boolean;
}

function has(clues: Clues, name: string, tag?: TagScanner): boolean {
  if (clues.tags.has(name)) return true;
  if (!tag || !clues.attributes || tag.end - tag.nameEnd < clues.shortest) return false;
  return clues.attributes.test(tag.markup.slice(tag.nameEnd, tag.end));
}

class Outliner implements Outline, TreeListener {
  readonly cuts: Span[] = [];
  readonly rows: SourceRow[] = [];
  keepsEverything = false;
  private readonly open: Open[] = [];

  constructor(private readonly plan: SkimPlan) {}

  opened(name: string, tag?: TagScanner): void {
    const { containers, items } = this.plan;
    const kept = this.open[this.open.length - 1]?.kept || has(containers, name, tag);
    this.open.push({
      name,
      start: tag?.start ?? -1,
      nameEnd: tag?.nameEnd ?? -1,
      contentStart: tag?.end ?? -1,
      cutsBefore: this.cuts.length,
      kept,
      // What a noscript in the head holds decides where the body begins.
      holdsKept: name === 'noscript' && this.open.length === 0,
      mayBeItem: kept && items !== undefined && has(items, name, tag),
      mustBeParsed: name === 'base',
    });
  }

  closed(tag?: TagScanner): void {
    const element = this.open.pop() as Open;
    const parent = this.open[this.open.length - 1];
    const { kept, holdsKept, mayBeItem, mustBeParsed, start, nameEnd, contentStart } = element;
    if (parent) {
      parent.holdsKept ||= kept || holdsKept;
      parent.mustBeParsed ||= mayBeItem || mustBeParsed;
    }
    // Columns are known by their headers, so a table with items is kept whole.
    if (holdsKept && element.name === 'table') this.cuts.length = element.cutsBefore;
    if (!tag || start < 0) return;
    if (!kept && !holdsKept) {
      this.cuts.length = element.cutsBefore;
      this.cuts.push({ start: contentStart, end: tag.start });
    } else if (mayBeItem && !mustBeParsed) {
      this.rows.push({ start, nameEnd, end: tag.end, content: { start: contentStart, end: tag.start } });
    }
  }

  root(tag: TagScanner): void {
    const { containers, items } = this.plan;
    this.keepsEverything ||= has(containers, tag.name, tag) || (items !== undefined && has(items, tag.name, tag));
    const inside = this.open[this.open.length - 1];
    if (inside) Object.assign(inside, { holdsKept: true, mustBeParsed: true });
  }
}

/** Which parts of a page can be left unparsed. Undefined when that cannot be known for certain. */
export function outline(markup: string, plan: SkimPlan): Outline | undefined {
  const outliner = new Outliner(plan);
  return new TreeWalk(markup, outliner).run() && !outliner.keepsEverything ? outliner : undefined;
}
