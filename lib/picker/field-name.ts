import { labelOf } from '@/lib/anchor/label';
import { isGenerated, isState, isStyling, wordsOf, writtenStem } from '@/lib/anchor/names';
import { ancestorsOf } from '@/lib/anchor/path';
import { cellsOf, headerOf } from '@/lib/anchor/table';
import { visibleText } from '@/lib/extract/visible-text';
import { fieldLabel } from '@/lib/format/value';
import { t } from '@/lib/i18n/screens/picker';
import type { FieldType } from '@/lib/model/field';

const LONGEST_NAME = 60;
const TELLING_WORDS =
  /^(?:price|title|name|status|availability|stock|date|time|author|brand|sku|gtin|ean|rating|score|reviews?|comments?|location|company|salary|category|tags?|description|summary|fee|cost|amount|total|discount|version|size|views|votes|points|address|number|year|vendor|seller|deadline)$/;
const EMPTY_WORDS = new Set(
  `a b c o js el field item items card tile product value text content inner outer wrapper wrap container box block cell
  col row body main info data link label span div list module component styles style styled root sm md lg xl btn button paragraph`.split(
    /\s+/,
  ),
);

/** What a person would call the value that `elements` hold, one in each row. `rowOf` bounds the search for labels. */
export function guessName(elements: Element[], type: FieldType, rowOf?: (element: Element) => Element): string {
  const stated = elements.map((element) => statedName(element, rowOf?.(element)));
  // Words that differ from row to row are a badge or another value, and no label.
  const shared = stated.find((name, index) => name && (stated.length === 1 || stated.indexOf(name) !== index));
  const [first] = elements as [Element];
  return shared ? tidyName(shared) : impliedName(first, type, rowOf?.(first));
}

function statedName(element: Element, row: Element | undefined): string | undefined {
  const label = labelOf(element, row);
  return (label?.explicit ? label.text : undefined) ?? tableName(element, row) ?? ownLabel(element)?.text;
}

function impliedName(element: Element, type: FieldType, row: Element | undefined): string {
  const label = row ? undefined : labelOf(element);
  const marked = markedName(element, row);
  const isHeading = element.closest('h1, h2, h3, h4, h5, h6, [role=heading]') !== null;
  if (type === 'money') return marked && /fee|cost|salary|total|price/i.test(marked) ? marked : t('namePrice');
  if (isHeading && type === 'text') return t('nameTitle');
  const beside = !label || label.text.length > 24 || label.node.parentElement?.closest('h1') ? undefined : label.text;
  return marked ?? beside ?? t(type === 'date' ? 'nameDate' : type === 'number' ? 'nameNumber' : 'nameText');
}

/** A label that is part of the element's own text, as in `<p><b>Fee:</b> $5</p>`. */
export function ownLabel(element: Element): { text: string } | undefined {
  const text = /^(\p{L}[^:：\d\n]{1,30})[:：]\s+\S/u.exec(visibleText(element))?.[1];
  return text && text.split(' ').length <= 3 && !element.closest('h1, h2, h3, h4, a') ? { text } : undefined;
}

export function tidyName(written: string): string {
  const name = written.replace(/\s+/g, ' ').replace(/^[\s▲▼↑↓↕]+|[\s:：*▲▼↑↓↕]+$/g, '');
  return name.slice(0, LONGEST_NAME).trim();
}

export function unusedName(name: string, taken: string[]): string {
  const isTaken = (candidate: string): boolean => taken.includes(candidate) || candidate in Object.prototype;
  let unused = name;
  for (let count = 2; isTaken(unused); count++) unused = `${name} ${count}`;
  return unused;
}

/** A lone cell is known by its row and its column together. */
function tableName(element: Element, row: Element | undefined): string | undefined {
  const cell = element.closest('td');
  if (!cell || (row && !row.contains(cell))) return undefined;
  const [head] = cellsOf(cell.parentElement as Element);
  const rowName = !row && head && head !== cell && !head.querySelector('table') ? visibleText(head) : '';
  const parts = [/^\D.{0,30}$/.test(rowName) ? rowName : '', headerOf(cell) ?? ''];
  return parts.filter(Boolean).join(', ') || undefined;
}

/** The name that the page's own code gives it. */
function markedName(element: Element, row: Element | undefined): string | undefined {
  const around = [element, ...ancestorsOf(element, row).slice(0, 2)].filter((at) => at !== row);
  const shown = new Set(wordsOf(visibleText(element).slice(0, 40)));
  const phrases = around.map((at) =>
    ['itemprop', 'data-label', 'data-field', 'data-testid', 'data-test', 'id', 'class']
      .flatMap((attribute) => at.getAttribute(attribute)?.split(/\s+/) ?? [])
      .flatMap((name) => (isGenerated(name) ? (writtenStem(name) ?? []) : name))
      .filter((name) => !isStyling(name) && !isState(name) && !/colou?r|font|theme|icon/i.test(name))
      .map((name) => wordsOf(name).filter((word) => /^\p{L}{2,}$/u.test(word) && !EMPTY_WORDS.has(word))),
  );
  const telling = phrases.flat().map((words) => words.slice(-2).findLast((word) => TELLING_WORDS.test(word)));
  const plain = phrases[0]?.find(
    (words) => words.length === 1 && /[aeiou].*[aeiou]|^.{4,5}$/.test(words.join()) && !shown.has(words.join()),
  );
  const name = telling.find(Boolean) ?? plain?.join();
  return name && fieldLabel(name);
}
