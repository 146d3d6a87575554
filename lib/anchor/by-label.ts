import { COST, hooksOf, positionHook } from './hooks';
import { ancestorsOf, type Path, type Step, tagOf, xpathSteps, xpathString, xpathText } from './path';

const LABELLING = 'dt, th, label, [class*="label" i], [class*="key" i], [class*="term" i]';
const HEADINGS = 'h1, h2, h3, h4, h5, h6, [class*="title" i], [class*="name" i]';
const LONGEST_LABEL = 120;
const LEVELS_CLIMBED = 9;

/** XPath steps that reach `target` from words beside it: its label, the head of its table row, or its card's title. */
export function labelledSteps(target: Element, scope?: Element): string[] {
  const found: string[] = [];
  const inner: Path = [];
  for (const holder of [target, ...ancestorsOf(target, scope)].slice(0, LEVELS_CLIMBED)) {
    for (const steps of stepsToHolder(holder, target)) found.push(steps + xpathSteps(inner));
    const step = stepTo(holder);
    inner.unshift(step);
    // Words further out would reach the target only by its place among other rows.
    if (holder.matches('td, th, li') || (step.hooks[0]?.cost === COST.position && isCard(holder))) break;
  }
  return found;
}

function isCard(element: Element): boolean {
  const twins = [element.previousElementSibling, element.nextElementSibling];
  const hasTwin = twins.some((twin) => twin?.className === element.className && twin.childElementCount > 0);
  return hasTwin && (element.querySelector(HEADINGS) !== null || (element.parentElement?.childElementCount ?? 0) > 4);
}

function stepTo(element: Element): Step {
  const tag = tagOf(element);
  const twins = [...(element.parentElement?.querySelectorAll(`:scope > ${tag}`) ?? [])].filter((at) => at !== element);
  const name = hooksOf(element).find(({ css, cost }) => cost <= COST.stem && !twins.some((twin) => twin.matches(css)));
  return { tag, hooks: twins.length > 0 ? [name ?? positionHook(element)] : [], child: true };
}

function* stepsToHolder(holder: Element, target: Element): Generator<string> {
  if (holder.matches('td, th')) {
    const cells = [...(holder.parentElement?.children ?? [])];
    const heads = cells.filter((cell) => cell !== holder && isName(cell)).map((cell) => `[*[${says(cell)}]]`);
    for (const count of [1, 2].slice(0, heads.length)) {
      yield `//tr${heads.slice(0, count).join('')}/*[${cells.indexOf(holder) + 1}]`;
    }
    return;
  }
  const before = holder.previousElementSibling;
  if (before && isName(before) && (before.matches(LABELLING) || /[:：]$/.test(xpathText(before)))) {
    yield `//${tagOf(before)}[${says(before)}]/following-sibling::*[1]`;
  }
  const opening = /^\p{L}[^:：\d]{0,40}[:：]/u.exec(holder.childElementCount < 5 ? xpathText(holder) : '')?.[0];
  if (opening) yield `//${tagOf(holder)}[starts-with(normalize-space(), ${xpathString(opening)})]`;
  const title = holder === target ? null : holder.querySelector(HEADINGS);
  if (title && !title.contains(target) && !target.contains(title) && isName(title)) {
    const down = [...ancestorsOf(title, holder).reverse(), title].map(tagOf);
    yield `//${tagOf(holder)}[${down.join('/')}[${says(title)}]]`;
  }
}

/** Text that opens with a figure is likelier a value, which will change. */
function isName(element: Element): boolean {
  const text = xpathText(element);
  return text.length <= LONGEST_LABEL && /\p{L}/u.test(text) && !/^\P{L}*\d/u.test(text);
}

function says(element: Element): string {
  return `normalize-space()=${xpathString(xpathText(element))}`;
}
