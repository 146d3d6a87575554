import { isState } from '../names';
import { holdsContent } from './leaves';

const NODES_COMPARED = 50;

export interface Likeness {
  /** How alike the elements' own tags and classes are, from 0 to 1. */
  kind(a: Element, b: Element): number;
  /** How alike the markup inside them is, from 0 to 1. */
  shape(a: Element, b: Element): number;
}

/** Remembers what it has measured, so make a new one once the page may have changed. */
export function measureLikeness(): Likeness {
  const classLists = new Map<string, Set<string>>();
  const shapes = new Map<Element, Set<string>>();

  function classesOf(element: Element): Set<string> {
    const written = element.getAttribute('class') ?? '';
    const known = classLists.get(written);
    if (known) return known;
    const names = written.split(/\s+/).filter(Boolean);
    const lasting = names.filter((name) => !isState(name));
    const classes = new Set(lasting.map((name) => name.replace(/\d+$/, '')));
    classLists.set(written, classes);
    return classes;
  }

  function shapeOf(root: Element): Set<string> {
    const known = shapes.get(root);
    if (known) return known;
    const features = new Set<string>();
    const queue = [root];
    for (const parent of queue) {
      let child = (parent.shadowRoot ?? parent).firstElementChild;
      for (; child && queue.length < NODES_COMPARED; child = child.nextElementSibling) {
        if (!holdsContent(child)) continue;
        queue.push(child);
        features.add(`${parent === root ? '' : parent.localName}>${child.localName}`);
        const [name] = classesOf(child);
        if (name) features.add(name);
      }
    }
    shapes.set(root, features);
    return features;
  }

  return {
    kind: (a, b) => (a.localName === b.localName ? overlap(classesOf(a), classesOf(b)) : 0),
    shape: (a, b) => overlap(shapeOf(a), shapeOf(b)),
  };
}

function overlap(a: Set<string>, b: Set<string>): number {
  if (a === b || a.size + b.size === 0) return 1;
  let shared = 0;
  for (const member of a) if (b.has(member)) shared++;
  return (2 * shared) / (a.size + b.size);
}
