import { companionOf, companionSide } from '@/lib/anchor/list/companions';
import { selectElements } from '@/lib/extract/select';
import { isHidden, visibleText } from '@/lib/extract/visible-text';
import { draftAt } from '@/lib/picker/choose';

/** The elements of one labelled record. */
type LabelledRecord = Element[];

/** Two fractions, which choose a record and a piece of text in it. */
export type Draw = [row: number, part: number];

export interface Trial {
  records: number;
  /** One for each click. */
  f1: number[];
}

const SMALLEST_LIST = 3;

/** A page's labels may cover several lists: records with one path of tags and a class in common are one list. */
export function tryLabelledPage(html: string, labels: string[][], draws: Draw[]): Trial[] {
  const page = new DOMParser().parseFromString(html, 'text/html');
  const lists = Map.groupBy(labels, ([path = '']) => path.replace(/\[\d+\]/g, ''));
  return [...lists.values()].flatMap((paths) => {
    const records = paths.map((parts) => parts.flatMap((path) => selectElements(page, `xpath:${path}`)));
    return byClass(records).flatMap((group) => trial(group, draws));
  });
}

function byClass(records: LabelledRecord[]): LabelledRecord[][] {
  const groups: LabelledRecord[][] = [];
  const shareClass = ([a]: LabelledRecord, [b]: LabelledRecord): boolean =>
    !a?.className || !b?.className || [...a.classList].some((name) => b.classList.contains(name));
  for (const record of records) {
    const group = groups.find((members) => members.some((member) => shareClass(member, record)));
    if (group) group.push(record);
    else groups.push([record]);
  }
  return groups;
}

/** The histories label total rows as records, which the picker is meant to leave out, so those count neither way. */
export function trySnapshot(html: string, item: string, draws: Draw[]): Trial[] {
  const page = new DOMParser().parseFromString(html, 'text/html');
  const rows = selectElements(page, item).filter((row) => !/\btotal\b/i.test(visibleText(row).slice(0, 20)));
  return trial(
    rows.map((row) => [row]),
    draws,
  );
}

function trial(labelled: LabelledRecord[], draws: Draw[]): Trial[] {
  const records = labelled.filter((record) => textsOf(record).length > 0);
  const shown = records.filter((record) => !record.every(isHidden));
  if (records.length < SMALLEST_LIST || shown.length === 0) return [];
  const pick = <Member>(members: Member[], draw: number): Member =>
    members[Math.floor(draw * members.length)] as Member;
  const f1 = draws.map(([row, part]) => {
    const clicked = pick(textsOf(pick(shown, row)), part);
    const item = draftAt(clicked).plans.list?.item;
    return f1Of(item ? selectElements(clicked.ownerDocument, item) : [], records);
  });
  return [{ records: records.length, f1 }];
}

/** The elements within `parts` that have text of their own. */
function textsOf(parts: Element[]): Element[] {
  return parts.flatMap((part) => {
    const bearsText = [...part.childNodes].some((node) => node instanceof Text && /[\p{L}\p{N}]/u.test(node.data));
    const children = [...part.children].filter(
      (child) => !child.matches('script, style, noscript, template, svg, select') && !isHidden(child),
    );
    return [...(bearsText ? [part] : []), ...textsOf(children)];
  });
}

/** A found row is right when it overlaps one record and no other, and holds most of that record's text. */
function f1Of(found: Element[], records: LabelledRecord[]): number {
  const side = companionSide(found);
  const owners = new Map(records.flatMap((record) => textsOf(record).map((text) => [text, record] as const)));
  const size = (texts: Element[]): number => texts.reduce((sum, text) => sum + visibleText(text).length, 0);
  const matched = new Set<LabelledRecord>();
  for (const row of found) {
    const texts = textsOf([row, (side && companionOf(row, side)) || []].flat()).filter((text) => owners.has(text));
    const [record, other] = new Set(texts.map((text) => owners.get(text)));
    if (record && !other && size(texts) > size(textsOf(record)) / 2) matched.add(record);
  }
  return (2 * matched.size) / (found.length + records.length);
}
