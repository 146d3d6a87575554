import type { Print } from '@/lib/model/anchors';
import { ancestorsWithin } from './print';
import { masked } from './similarity';
import { placesOf, type Survey } from './survey';
import { leadingText } from './texts';

const NEAR_TEXTS = 3;

/**
 * Where the texts that stood on either side of the anchored element have closed up, as seen from a candidate. The
 * element has then been taken out, and anything like it is more likely its twin than itself.
 */
export function gapFrom(element: Element, now: Print, known: Print, survey: Survey): 'near' | 'far' | undefined {
  const { texts } = survey;
  const fit = (before: (string | undefined)[], after: (string | undefined)[]): number =>
    agreement(known.before, before) + agreement(known.after, after);
  const gaps = placesOf(survey, known.before[0] ?? '').filter((place) => {
    const before = known.before.map((_, distance) => texts[place - distance]?.snippet);
    const after = known.after.map((_, distance) => texts[place + 1 + distance]?.snippet);
    return masked(after[0] ?? '') === masked(known.after[0] ?? '') && fit(before, after) >= fit(now.before, now.after);
  });
  // An element without text leaves a gap even when it is there.
  if (gaps.length === 0 || (leadingText(element) === '' && !isAway(known, now))) return undefined;
  const parent = ancestorsWithin(element).find(
    (ancestor) => ancestor.textContent?.trim() !== element.textContent?.trim(),
  );
  const isNear = (place: number): boolean =>
    [place, place + 1].some((edge) => parent?.contains(texts[edge]?.holder ?? null)) ||
    texts
      .slice(Math.max(0, place + 1 - NEAR_TEXTS), place + 1 + NEAR_TEXTS)
      .some(({ holder }) => element.contains(holder));
  return gaps.some(isNear) ? 'near' : 'far';
}

function isAway(known: Print, now: Print): boolean {
  return known.before[0] !== now.before[0] && known.after[0] !== now.after[0];
}

function agreement(known: string[], now: (string | undefined)[]): number {
  return known.filter((text, distance) => text === now[distance]).length;
}
