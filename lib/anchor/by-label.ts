import { positionHook } from './hooks';
import { ancestorsOf, type Path, tagOf, xpathSteps, xpathString, xpathText } from './path';

const LABELLING = 'dt, th, label, [class*="label" i], [class*="key" i], [class*="term" i]';
const HEADINGS = 'h1, h2, h3, h4, h5, h6, [class*="title" i], [class*="name" i]';
const LONGEST_LABEL = 80;

/** XPath steps that reach `target` from words beside it: its label, the head of its table row, or its card's title. */
export function labelledSteps(target: Element, scope?: Element): string[] {
  const found: string[] = [];
  const inner: Path = [];
  for (const holder of [target, ...ancestorsOf(target, scope)].slice(0, 5)) {
    for (const steps of stepsToHolder(holder, target)) found.push(steps + xpathSteps(inner));
    const hasTwin = (holder.parentElement?.querySelectorAll(`:scope > ${tagOf(holder)}`).length ?? 0) > 1;
    inner.unshift({ tag: tagOf(holder), hooks: hasTwin ? [positionHook(holder)] : [], child: true });
  }
  return found;
}

function* stepsToHolder(holder: Element, target: Element): Generator<string> {
  const before = holder.previousElementSibling;
  if (holder.matches('td, th')) {
    const cells = [...(holder.parentElement?.children ?? [])];
    const head = cells.find((cell) => cell !== holder && isWords(cell));
    if (head) yield `//tr[*[${says(head)}]]/*[${cells.indexOf(holder) + 1}]`;
    return;
  }
  if (before && isWords(before) && (before.matches(LABELLING) || /[:：]\s*$/.test(xpathText(before)))) {
    yield `//${tagOf(before)}[${says(before)}]/following-sibling::*[1]`;
  }
  const opening = /^\p{L}[^:：\d]{0,40}[:：]/u.exec(holder.childElementCount < 5 ? xpathText(holder) : '')?.[0];
  if (opening) yield `//${tagOf(holder)}[starts-with(normalize-space(), ${xpathString(opening)})]`;
  const title = holder.querySelector(HEADINGS);
  if (title && holder !== target && !title.contains(target) && !target.contains(title) && isWords(title)) {
    const down = ancestorsOf(title, holder).reverse().map(tagOf);
    yield `//${tagOf(holder)}[${[...down, tagOf(title)].join('/')}[${says(title)}]]`;
  }
}

function isWords(element: Element): boolean {
  const text = xpathText(element);
  return text.length <= LONGEST_LABEL && /\p{L}{2}/u.test(text) && !/^\P{L}*\d/u.test(text);
}

function says(element: Element): string {
  return `normalize-space()=${xpathString(xpathText(element))}`;
}
