import { isElement } from '@/lib/extract/select';
import type { Print } from '@/lib/model/anchors';
import { markupNames, namesOf } from './print';
import { masked, ranked, withoutClosing } from './similarity';
import { isUnread, parentOf, snippetOf } from './texts';

/** One pass over a page or a row, made only when a selector is in doubt. */
export interface Survey {
  elements: Element[];
  /** The elements that bear each tag and name. */
  named: Map<string, Element[]>;
  /** Every text in reading order, and where each stands in that order once its figures are masked. */
  texts: { snippet: string; holder: Element }[];
  places: Map<string, number[]>;
}

export function surveyOf(root: Element): Survey {
  const survey: Survey = { elements: [], named: new Map(), texts: [], places: new Map() };
  const visit = (element: Element): void => {
    survey.elements.push(element);
    for (const name of [element.localName, ...namesOf(element)]) append(survey.named, name, element);
    if (isUnread(element) && element.localName !== 'head') return;
    for (const parent of element.shadowRoot ? [element.shadowRoot, element] : [element]) {
      for (let node = parent.firstChild; node; node = node.nextSibling) {
        if (isElement(node)) visit(node);
        const snippet = element.localName === 'title' ? '' : snippetOf(node);
        if (snippet) append(survey.places, keyOf(snippet), survey.texts.push({ snippet, holder: element }) - 1);
      }
    }
  };
  visit(root);
  return survey;
}

/** Where the page says this, or the same with other figures. */
export function placesOf({ places }: Survey, text: string): number[] {
  return places.get(keyOf(text)) ?? [];
}

/** How many texts of the page say exactly this. */
export function countOf(survey: Survey, text: string): number {
  return placesOf(survey, text).filter((place) => survey.texts[place]?.snippet === text).length;
}

export function hasText(survey: Survey, text: string): boolean {
  return placesOf(survey, text).length > 0;
}

function keyOf(text: string): string {
  return masked(withoutClosing(text)).toLowerCase();
}

/** The elements worth a full comparison: those that share a name, a text or a neighbour with the print. */
export function candidatesFor(print: Print, survey: Survey, most: number): Element[] {
  if (survey.elements.length <= most * 1.5) return survey.elements;
  const points = new Map<Element, number>();
  const award = (element: Element, worth: number): void => void points.set(element, (points.get(element) ?? 0) + worth);
  const awardAround = (place: number, worth: number): void => {
    let holder = survey.texts[place]?.holder ?? null;
    for (let level = 1; holder && level <= 4; level++, holder = parentOf(holder)) award(holder, worth / level ** 0.5);
  };

  for (const name of print.names) {
    const bearers = survey.named.get(name) ?? [];
    for (const bearer of bearers) award(bearer, 3 / bearers.length ** 0.3);
  }
  for (const [side, direction] of [
    ['before', 1],
    ['after', -1],
  ] as const) {
    print[side].forEach((text, distance) => {
      const places = placesOf(survey, text);
      for (const place of places) {
        const worth = (survey.texts[place]?.snippet === text ? 2 : 1) / places.length ** 0.3;
        for (let step = 1; step <= 4; step++)
          awardAround(place + step * direction, step === distance + 1 ? worth : worth / 3);
      }
    });
  }
  survey.texts.forEach(({ snippet }, place) => {
    if (print.texts.includes(snippet)) awardAround(place, 3);
    else if (print.texts.some((text) => text.startsWith(`${snippet} `))) awardAround(place, 1);
  });
  for (const element of survey.elements) {
    const parent = element.localName === print.tag ? parentOf(element) : null;
    if (!parent) continue;
    const isUnderKnown = markupNames(parent).some((name) => print.above.includes(name));
    award(element, 0.5 + (parent.localName === print.path[0] ? 0.3 : 0) + (isUnderKnown ? 1 : 0));
  }
  return ranked([...points.keys()], (element) => points.get(element) ?? 0)
    .slice(0, most)
    .map(([element]) => element);
}

export function append<Key, Member>(groups: Map<Key, Member[]>, key: Key, member: Member): void {
  const group = groups.get(key);
  if (group) group.push(member);
  else groups.set(key, [member]);
}
