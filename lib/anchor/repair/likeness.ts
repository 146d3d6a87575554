import type { Print } from '@/lib/model/anchors';
import { wordsOf } from '../names';
import { hasSameText } from './clues';
import { labelAgreement } from './labels';
import { masked, overlap, type Sign, textLikeness, weighted } from './similarity';
import { countOf, hasText, type Survey } from './survey';
import { kindLikeness } from './value-kind';

/** The weight left to a name or text that is nowhere on the page now, and so cannot tell one element from another. */
const VANISHED = 0.2;

/** How much of what was known about an element, and can still be checked on this page, holds for `now`. */
export function likeness(known: Print, now: Print, survey: Survey): number {
  const lasting = (text: string): number => {
    if (!text) return 0;
    return hasText(survey, text) ? 1 / Math.max(1, countOf(survey, text)) ** 0.3 : VANISHED;
  };
  // When nothing has the old tag, the markup has been rebuilt and says little.
  const built = survey.named.has(known.tag) ? 1 : VANISHED;
  return weighted([
    [built, Number(known.tag === now.tag)],
    [built, orderLikeness(known.path, now.path)],
    [1.2 * built, orderLikeness(known.trail, now.trail) ** 2],
    [0.4 * built, overlap(known.inside, now.inside)],
    ...nameSigns(known, now, survey),
    ancestorSign(known, now, survey),
    [(known.labelled ? 4 : 1.5) * lasting(known.label), labelAgreement(known, now)],
    [3 * lasting(known.header), textLikeness(known.header, now.header) ** 2],
    [lasting(known.heading), textLikeness(known.heading, now.heading) ** 2],
    ...neighbourSigns(known.before, now.before, now.after, lasting),
    ...neighbourSigns(known.after, now.after, now.before, lasting),
    [1.5, kindLikeness(known.texts, now.texts[0] ?? '')],
    valueSign(known, now, survey),
    [known.hidden === now.hidden ? 0 : 1.5, 0],
    [known.struck === now.struck ? 0 : 3, 0],
  ]);
}

/** An equal value counts for the match, and a different one hardly against it. */
function valueSign(known: Print, now: Print, survey: Survey): Sign {
  const text = now.texts[0] ?? '';
  if (hasSameText(known, now)) return [(text.length > 3 ? 4 : 2) / Math.max(1, countOf(survey, text)) ** 0.5, 1];
  const closest = Math.max(0, ...known.texts.map((one) => textLikeness(masked(one), masked(text))));
  return [closest > 0.7 && /\p{L}{3}/u.test(text) ? 2 : 0.4, closest];
}

function nameSigns(known: Print, now: Print, { named }: Survey): Sign[] {
  const own = [...now.names, ...now.above.slice(0, 4)];
  const stems = new Set(now.names.flatMap(wordsOf));
  const signs = known.names.map((name): Sign => {
    const bearers = named.get(name)?.length ?? 0;
    const weight = name.startsWith('#') ? 4 : 2;
    if (bearers > 0) return [weight / bearers ** 0.25, now.names.includes(name) ? 1 : own.includes(name) ? 0.5 : 0];
    const parts = name.startsWith('@') ? [] : wordsOf(name);
    const kept = parts.filter((part) => part.length > 2 && stems.has(part)).length;
    return kept > 0 ? [1, 0.6 + (0.4 * kept) / parts.length] : [weight * VANISHED, 0];
  });
  return limited(signs, 6);
}

function ancestorSign(known: Print, now: Print, { named }: Survey): Sign {
  const signs = known.above.map((name, distance): Sign => {
    const weight = (named.has(name) ? 1 : VANISHED) / (1 + distance / 3);
    return [weight, Number(now.above.includes(name) || now.names.includes(name))];
  });
  return [Math.min(2.5, total(signs)), weighted(signs)];
}

function neighbourSigns(known: string[], now: string[], opposite: string[], lasting: (text: string) => number): Sign[] {
  return known.map((text, distance): Sign => {
    const agreements = now.map((other, at) => {
      const alike = text === other ? 1 : masked(text) === masked(other) ? 0.5 : textLikeness(text, other) ** 2;
      return at === distance ? alike : alike * 0.6;
    });
    return [(distance === 0 ? 1.5 : 0.7) * lasting(text), Math.max(opposite.includes(text) ? 0.4 : 0, ...agreements)];
  });
}

/** Compares tag paths, so that a wrapper more or less costs little. */
export function orderLikeness<Step>(known: Step[], now: Step[]): number {
  if (known.length + now.length === 0) return 1;
  let row: number[] = new Array(now.length + 1).fill(0);
  for (const tag of known) {
    const next = [0];
    now.forEach((other, at) => {
      next.push(tag === other ? (row[at] ?? 0) + 1 : Math.max(row[at + 1] ?? 0, next[at] ?? 0));
    });
    row = next;
  }
  return (2 * (row.at(-1) ?? 0)) / (known.length + now.length);
}

/** Scales signs down together, so that a dozen styling classes do not outweigh everything else. */
function limited(signs: Sign[], most: number): Sign[] {
  const scale = Math.min(1, most / total(signs));
  return signs.map(([weight, agreement]) => [weight * scale, agreement]);
}

function total(signs: Sign[]): number {
  return signs.reduce((sum, [weight]) => sum + weight, 0);
}
