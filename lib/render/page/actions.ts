import { selectElements } from '@/lib/extract/select';
import type { Recipe } from '@/lib/model/watch';

function shown(selector: string): Element | undefined {
  return selectElements(document, selector).find((element) => element.checkVisibility({ visibilityProperty: true }));
}

export function isShown(selector: string): boolean {
  return shown(selector) !== undefined;
}

/** Returns whether there was something to click. Some widgets act on the press, not on the click. */
export function click(selector: string): boolean {
  const element = shown(selector);
  if (!element || element.matches(':disabled')) return false;
  const options = { bubbles: true, cancelable: true, composed: true, isPrimary: true, pointerType: 'mouse' };
  element.closest('a[target]')?.removeAttribute('target');
  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click']) {
    element.dispatchEvent(type.startsWith('mouse') ? new MouseEvent(type, options) : new PointerEvent(type, options));
  }
  return true;
}

/**
 * Moves the page, and any box that the list scrolls in, down by one screen. Returns how many screens are left below.
 */
export function scrollDown({ item }: Recipe): number {
  const page = document.scrollingElement ?? document.documentElement;
  const boxes = new Set([page]);
  const inner =
    (item && selectElements(document, item).at(-1)) || document.elementFromPoint(innerWidth / 2, innerHeight / 2);
  for (let box = inner?.parentElement; box; box = box.parentElement) {
    if (/auto|scroll/.test(getComputedStyle(box).overflowY)) boxes.add(box);
  }
  const screensLeft = Array.from(boxes, (box) => {
    const before = box.scrollTop;
    box.scrollBy({ top: box.clientHeight, behavior: 'instant' });
    // Scroll events come with frames, and a hidden tab has none.
    if (box.scrollTop !== before)
      (box === page ? document : box).dispatchEvent(new Event('scroll', { bubbles: box === page }));
    return Math.ceil((box.scrollHeight - box.scrollTop - box.clientHeight - 1) / (box.clientHeight || 1));
  });
  return Math.max(0, ...screensLeft);
}
