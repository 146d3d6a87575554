import { isHidden } from '@/lib/extract/visible-text';
import type { Print } from '@/lib/model/anchors';
import { type Label, labelOf } from '../label';
import { cellIn, columnOf, headerOf } from '../table';
import { common, withoutClosing } from './similarity';
import { headingOver, leadingText, parentOf, shortened, textsBeside } from './texts';

const NEIGHBOURS = 3;
const MOST_LEVELS = 10;
const MOST_NAMES = 12;
const NEAR_NAMES = 6;
const TELLING_ATTRIBUTE = /^(?:data-|(?:name|itemprop|property|role|type|for|rel|headers)$)/;
const DESCRIPTION = /^(?:title|alt|aria-label)$/;
const STRUCK_TAGS = new Set(['s', 'del', 'strike']);
const STRUCK_STYLE = /line-through|strike|struck|crossed|(?:^|[\s_-])(?:old|was)(?:$|[\s_-]|price)|price(?:old|was)/i;

/** How a field is read, and in a list the row that it is read in. */
export interface Reading {
  attribute?: string | undefined;
  row?: Element | undefined;
  /** The headers over the row, which then stand as the labels of its cells. */
  headers?: string[] | undefined;
}

export function printOf(element: Element, reading: Reading = {}): Print {
  const { attribute, row } = reading;
  const ancestors = ancestorsWithin(element, row);
  const cell = row ? undefined : [element, ...ancestors.slice(0, 2)].find((level) => level.localName === 'td');
  const label = labelFor(element, cell, reading);
  const text = textOf(element, attribute);
  const { path, above } = lineageOf(ancestors);
  const neighbours = row ? NEIGHBOURS - 1 : NEIGHBOURS;
  return {
    tag: element.localName,
    names: namesOf(element).filter((name) => !echoes(name, text)),
    path,
    above: row ? above.slice(0, NEAR_NAMES) : above,
    inside: firstChildren(element).map((child) => child.localName),
    trail: element === row ? [] : [element, ...ancestors].map(indexAmongSiblings).filter(Boolean),
    label: label?.text ?? '',
    labelled: label?.explicit ?? false,
    heading: row ? '' : headingOver(element),
    header: shortened((cell && headerOf(cell)) ?? ''),
    before: textsBeside(element, 'before', neighbours, row),
    after: textsBeside(element, 'after', neighbours, row),
    texts: [text],
    struck: isStruckOut(element, ancestors),
    hidden: isHidden(element) || ancestors.some(isHidden),
  };
}

/** A cell that is read alone goes by the first cell of its row. */
function labelFor(
  element: Element,
  cell: Element | undefined,
  { row, headers }: Reading,
): Omit<Label, 'node'> | undefined {
  const own = row && headers?.length ? cellIn(row, element) : undefined;
  const header = own && headers?.[columnOf(own)];
  if (header) return { text: header, explicit: true };
  const label = labelOf(element, row);
  const first = cell?.parentElement?.firstElementChild;
  const text = first && first !== cell && !label?.explicit ? leadingText(first) : '';
  return text ? { text: withoutClosing(text), explicit: false } : label;
}

/** A class that spells the value, as `sold-out` does, will change with it. */
function echoes(name: string, text: string): boolean {
  return (
    name.startsWith('.') &&
    text.length < 30 &&
    text.length > 2 &&
    name.toLowerCase().endsWith(text.toLowerCase().replaceAll(' ', '-'))
  );
}

/** What the prints of one field in several rows have in common. */
export function merged(prints: Print[]): Print {
  const first = prints[0] as Print;
  const shared = (part: 'names' | 'above' | 'before' | 'after'): string[] => common(prints.map((print) => print[part]));
  const sameLabel = prints.every((print) => print.label === first.label) && (prints.length > 1 || first.labelled);
  return {
    ...first,
    names: shared('names'),
    above: shared('above'),
    before: shared('before'),
    after: shared('after'),
    label: sameLabel ? first.label : '',
    labelled: sameLabel && first.label !== '',
    texts: [...new Set(prints.flatMap((print) => print.texts))],
    struck: prints.every((print) => print.struck),
  };
}

/** The start of the value that a field reads from an element. */
export function textOf(element: Element, attribute?: string): string {
  const source = attribute ?? { meta: 'content', input: 'value' }[element.localName];
  if (!source) return leadingText(element);
  // Addresses differ at their ends.
  return (element.getAttribute(source) ?? '').trim().slice(-80);
}

export function namesOf(element: Element): string[] {
  if (!element.hasAttributes()) return [];
  const names = markupNames(element);
  for (const name of element.getAttributeNames()) {
    if (name === 'href') names.push(`@href=${lastStep(element.getAttribute(name) ?? '')}`);
    else if (DESCRIPTION.test(name)) names.push(`@title=${shortened(element.getAttribute(name) ?? '', 40)}`);
    else if (TELLING_ATTRIBUTE.test(name)) names.push(`@${name}=${shortened(element.getAttribute(name) ?? '', 40)}`);
  }
  return [...new Set(names)].slice(0, MOST_NAMES * 2);
}

/** The id and the classes. */
export function markupNames(element: Element): string[] {
  const id = element.getAttribute('id');
  const classes = element.getAttribute('class')?.match(/\S+/g) ?? [];
  const names = classes.slice(0, MOST_NAMES).map((name) => `.${name}`);
  return id ? [`#${id}`, ...names] : names;
}

export function ancestorsWithin(element: Element, scope?: Element): Element[] {
  const ancestors: Element[] = [];
  if (element === scope) return ancestors;
  for (let parent = parentOf(element); parent && parent !== scope; parent = parentOf(parent)) {
    if (parent.localName === 'body' || ancestors.push(parent) === MOST_LEVELS) break;
  }
  return ancestors;
}

export function lineageOf(ancestors: Element[]): Pick<Print, 'path' | 'above'> {
  return {
    path: ancestors.map((ancestor) => ancestor.localName),
    above: [...new Set(ancestors.flatMap(markupNames))].slice(0, MOST_NAMES),
  };
}

export function firstChildren(element: Element, count = 6): Element[] {
  const children: Element[] = [];
  for (let child = element.firstElementChild; child && children.length < count; child = child.nextElementSibling) {
    children.push(child);
  }
  return children;
}

function indexAmongSiblings(element: Element): number {
  let index = 0;
  for (let other = element.previousElementSibling; other && index < 40; other = other.previousElementSibling) index++;
  return index;
}

export function isStruckOut(element: Element, ancestors: Element[]): boolean {
  return [element, ...ancestors.slice(0, 2)].some(
    (level) =>
      STRUCK_TAGS.has(level.localName) ||
      STRUCK_STYLE.test(`${level.getAttribute('class') ?? ''} ${level.getAttribute('style') ?? ''}`),
  );
}

function lastStep(address: string): string {
  const [path = ''] = address.split(/[?#]/);
  return shortened(path.split('/').findLast(Boolean) ?? '', 40);
}
