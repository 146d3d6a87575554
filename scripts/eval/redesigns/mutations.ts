import type { Random } from './random';

/** Changes a page as a redesign would, in the same way around each of the targets. */
type Mutation = (document: Document, targets: Element[], random: Random) => void;

const TABLE_PARTS = 'tr, td, th, tbody, thead';

const renameClasses: Mutation = (document, _targets, random) => {
  const names = new Map<string, string>();
  const renamed = (name: string): string => {
    if (!names.has(name)) names.set(name, `${random.word()}-${random.below(100)}`);
    return names.get(name) ?? name;
  };
  const idsToo = random.below(2) === 0;
  for (const element of document.querySelectorAll('[class], [id]')) {
    if (element.classList.length > 0) element.setAttribute('class', [...element.classList].map(renamed).join(' '));
    if (idsToo && element.id) element.id = renamed(element.id);
  }
};

const addWrappers: Mutation = (document, targets, random) => {
  for (const level of new Set([random.below(2), random.below(5)])) {
    const name = random.word();
    for (const element of ancestorsAt(targets, level)) {
      const inner = element.matches(`${TABLE_PARTS}, li`) ? element.closest('table, ul, ol') : element;
      if (!inner || inner.parentElement?.className === name) continue;
      const wrapper = Object.assign(document.createElement('div'), { className: name });
      inner.replaceWith(wrapper);
      wrapper.append(inner);
    }
  }
};

/** Turns the children of an ancestor round by one place; in a table, the cells of every row. */
const reorderSiblings: Mutation = (_document, targets, random) => {
  const levels = [1, 2, 3, 4].filter((level) => (ancestorsAt(targets, level)[0]?.childElementCount ?? 0) > 1);
  const chosen = ancestorsAt(targets, levels[random.below(Math.min(2, levels.length))] ?? 1);
  // A list's header row stays on top.
  const parents = chosen.filter((parent) => targets.length === 1 || parent.localName !== 'tbody');
  for (const parent of new Set(parents.flatMap(withOtherRows))) parent.append(...[...parent.children].slice(0, 1));
};

const insertSiblings: Mutation = (document, targets, random) => {
  const text = `${random.word()} ${random.word()}`;
  for (const element of ancestorsAt(targets, random.below(3))) {
    if (element.matches('td, th')) {
      const index = [...(element.parentElement?.children ?? [])].indexOf(element);
      for (const row of withOtherRows(element.parentElement as Element)) {
        if (row.children[index]?.textContent !== text && row.children[index - 1]?.textContent !== text) {
          row.children[index]?.before(
            Object.assign(document.createElement(row.children[index].localName), { textContent: text }),
          );
        }
      }
    } else if (!element.matches(`${TABLE_PARTS}, li`)) {
      element.before(Object.assign(document.createElement(element.localName), { textContent: text }));
    }
  }
};

const MUTATIONS: Record<string, Mutation[]> = {
  renamed: [renameClasses],
  wrapped: [addWrappers],
  reordered: [reorderSiblings],
  inserted: [insertSiblings],
  'renamed, wrapped': [renameClasses, addWrappers],
  'renamed, wrapped, reordered': [reorderSiblings, addWrappers, renameClasses],
};

/**
 * Half of the deletions come with no other change. None comes with an inserted sibling: a new element in the place
 * of a deleted one cannot be told from a new value.
 */
export function pickMutation(random: Random, isDeleted: boolean): [name: string, steps: Mutation[]] {
  if (isDeleted && random.below(2)) return ['as it was', []];
  return random.pick(Object.entries(MUTATIONS).filter(([, steps]) => !(isDeleted && steps.includes(insertSiblings))));
}

/** Other digits where the value has any, and otherwise other words. */
export function changeValue(element: Element, random: Random, attribute?: string): void {
  const source = attribute ?? (element.localName === 'input' ? 'value' : undefined);
  const hasDigits = /\d/.test((source ? element.getAttribute(source) : element.textContent) ?? '');
  const changed = (text: string): string =>
    hasDigits
      ? text.replace(/\d(?!\d)/g, (digit) => String(1 + ((Number(digit) + random.below(8)) % 9)))
      : text.replace(/\p{L}+/gu, () => random.word());
  if (source) element.setAttribute(source, changed(element.getAttribute(source) ?? ''));
  const walker = element.ownerDocument.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (!source && walker.nextNode()) walker.currentNode.nodeValue = changed(walker.currentNode.nodeValue ?? '');
}

/** Deletes the targets; a cell takes its whole column with it. */
export function remove(targets: Element[]): void {
  const [first] = targets;
  if (targets.length > 1 && first?.matches('td, th')) {
    const index = [...(first.parentElement?.children ?? [])].indexOf(first);
    for (const row of withOtherRows(first.parentElement as Element)) row.children[index]?.remove();
  }
  for (const target of targets) target.remove();
}

/** A copy of a page, and the way from each of its elements to the copy's. */
export function copyOf(document: Document): { copy: Document; twin: (element: Element) => Element } {
  const copy = document.cloneNode(true) as Document;
  const copies = [...copy.querySelectorAll('*')];
  const originals = [...document.querySelectorAll('*')];
  return { copy, twin: (element) => copies[originals.indexOf(element)] as Element };
}

function ancestorsAt(targets: Element[], level: number): Element[] {
  const up = (element: Element | null, steps: number): Element | null =>
    element && steps > 0 ? up(element.parentElement, steps - 1) : element;
  return [...new Set(targets.flatMap((target) => up(target, level) ?? []))].filter((one) => !one.matches('html, body'));
}

function withOtherRows(parent: Element): Element[] {
  return parent.localName === 'tr' ? [...(parent.closest('table')?.rows ?? [])] : [parent];
}
