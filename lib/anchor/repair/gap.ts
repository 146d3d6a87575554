import type { Print } from '@/lib/model/anchors';
import { ancestorsWithin } from './print';
import { masked } from './similarity';
import { placesOf, type Survey } from './survey';

const NEAR_TEXTS = 3;

/**
 * Whether the texts that stood on either side of the element have closed up somewhere away from `element`. The
 * element has then been taken out, and anything like it elsewhere is more likely its twin than itself.
 */
export function hasGapElsewhere(known: Print, now: Print, element: Element, survey: Survey): boolean {
  const { texts } = survey;
  if (known.before.length === 0 || known.after.length === 0) return false;
  const fit = (before: (string | undefined)[], after: (string | undefined)[]): number =>
    agreement(known.before, before) + agreement(known.after, after);
  const parent = ancestorsWithin(element).find(
    (ancestor) => ancestor.textContent?.trim() !== element.textContent?.trim(),
  );
  return placesOf(survey, known.before[0] ?? '').some((place) => {
    const before = known.before.map((_, distance) => texts[place - distance]?.snippet);
    const after = known.after.map((_, distance) => texts[place + 1 + distance]?.snippet);
    if (masked(after[0] ?? '') !== masked(known.after[0] ?? '') || fit(before, after) < fit(now.before, now.after))
      return false;
    const near = texts.slice(Math.max(0, place + 1 - NEAR_TEXTS), place + 1 + NEAR_TEXTS);
    const isAmongSiblings = [place, place + 1].some((edge) => parent?.contains(texts[edge]?.holder ?? null));
    return !isAmongSiblings && !near.some(({ holder }) => element.contains(holder));
  });
}

function agreement(known: string[], now: (string | undefined)[]): number {
  return known.filter((text, distance) => text === now[distance]).length;
}
