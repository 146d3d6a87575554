import { learnAnchors } from '@/lib/anchor/repair/learn';
import { readNode } from '@/lib/extract/rows';
import { selectElements } from '@/lib/extract/select';
import { isHidden } from '@/lib/extract/visible-text';
import { changeValue, copyOf, pickMutation, remove } from './mutations';
import { type Random, seeded } from './random';
import { STYLES } from './selectors';
import { parse, runTrial, type Trial, textField } from './trial';

const RANDOM_TARGETS = 2;

/** Seeded redesigns of a page around its heading, the elements that show `values`, and two others. */
export function mutatedFields(html: string, values: string[], seed: number): Trial[] {
  const random = seeded(seed);
  const document = parse(html);
  const leaves = textLeaves(document.body);
  const shown = values.map((value) =>
    leaves.find((leaf) => digitsAndLetters(leaf.textContent).endsWith(digitsAndLetters(value))),
  );
  const others = Array.from({ length: RANDOM_TARGETS }, () => random.pick(leaves));
  const targets = new Set([leaves.find((leaf) => leaf.closest('h1')), ...shown, ...others]);
  return [...targets].flatMap((target) =>
    target
      ? [false, false, true].flatMap((isDeleted) => {
          const { copy, twin } = copyOf(document);
          const moved = twin(target);
          const [name, steps] = pickMutation(random, isDeleted);
          for (const step of steps) step(copy, [moved], random);
          const style = random.pick(Object.keys(STYLES));
          return fieldTrial(target, moved, { style, isDeleted, isChanged: random.below(2) === 0, name }, random);
        })
      : [],
  );
}

/** Each labelled element of a real redesign, in every style of selector: as it is, with a new value, and deleted. */
export function realPair(
  oldHtml: string,
  newHtml: string,
  pairs: { old: string; new: string }[],
  seed: number,
): Trial[] {
  const random = seeded(seed);
  const [before, after] = [parse(oldHtml), parse(newHtml)];
  return pairs.flatMap((pair) => {
    const [target] = selectElements(before, `xpath:${pair.old}`);
    const [moved] = selectElements(after, `xpath:${pair.new}`);
    if (!target || !moved) throw new Error(`No element is at ${pair.old} or ${pair.new}.`);
    return Object.keys(STYLES).flatMap((style) =>
      ['kept', 'changed', 'deleted'].flatMap((name) => {
        const plan = { style, name, isChanged: name === 'changed', isDeleted: name === 'deleted' };
        return fieldTrial(target, copyOf(after).twin(moved), plan, random);
      }),
    );
  });
}

interface Plan {
  name: string;
  style: string;
  isChanged: boolean;
  isDeleted: boolean;
}

function fieldTrial(
  target: Element,
  moved: Element,
  { name, style, isChanged, isDeleted }: Plan,
  random: Random,
): Trial[] {
  const selector = STYLES[style]?.one(target);
  if (!selector) return [];
  const hasText = readNode(target, textField('value', selector));
  const attribute = hasText ? undefined : ['href', 'name'].find((one) => target.hasAttribute(one));
  const field = textField('value', selector, attribute);
  const recipe = { fields: [field] };
  const document = moved.ownerDocument;
  if (isDeleted) remove([moved]);
  else if (isChanged) changeValue(moved, random, attribute);
  const expected = [{ value: isDeleted ? null : readNode(moved, field) }];
  const about = `${name}${isChanged ? ', changed' : ''}; ${style} ${selector}`;
  return [runTrial(document, recipe, learnAnchors(target.ownerDocument, recipe), { expected, isDeleted, about })];
}

/** The shown elements that hold a short text and nothing else. */
export function textLeaves(root: Element): Element[] {
  const isShown = (element: Element | null): boolean =>
    !element || (!isHidden(element) && isShown(element.parentElement));
  return [...root.querySelectorAll('*')].filter(
    (element) =>
      element.childElementCount === 0 &&
      /^.{2,120}$/.test(digitsAndLetters(element.textContent)) &&
      !element.closest('script, style, noscript, template, select, svg, textarea, iframe, title') &&
      isShown(element),
  );
}

function digitsAndLetters(text: string | null): string {
  return text?.replace(/[^\p{L}\d]/gu, '') ?? '';
}
