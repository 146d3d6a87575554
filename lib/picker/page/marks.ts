export type MarkKind = 'row' | 'field' | 'pointer';

export interface Mark {
  element: Element;
  kind: MarkKind;
  label?: string | undefined;
}

const RUN = 40;

/** Where an element is in this window, even when it is in a frame. */
export function boxOf(element: Element): DOMRect {
  const box = element.getBoundingClientRect();
  const frame = element.ownerDocument === document ? null : element.ownerDocument.defaultView?.frameElement;
  if (!frame) return box;
  const outer = boxOf(frame);
  const [left, top] = [outer.x + frame.clientLeft, outer.y + frame.clientTop];
  const [x, y] = [Math.max(box.x, 0), Math.max(box.y, 0)];
  const [right, bottom] = [Math.min(box.right, frame.clientWidth), Math.min(box.bottom, frame.clientHeight)];
  return new DOMRect(left + x, top + y, Math.max(right - x, 0), Math.max(bottom - y, 0));
}

export function isInView(element: Element): boolean {
  const { top, bottom, width, height } = boxOf(element);
  return width > 0 && height > 0 && bottom > 0 && top < innerHeight;
}

/** The rows in view. They run down the page, so a run whose ends are both above it or both below need not be measured. */
export function rowsInView(rows: Element[]): Element[] {
  const found: Element[] = [];
  for (let start = 0; start < rows.length; start += RUN) {
    const run = rows.slice(start, start + RUN);
    const ends = [run[0], run.at(-1)].map((row) => boxOf(row as Element));
    const isAway = ends.every(({ bottom }) => bottom < 0) || ends.every(({ top }) => top > innerHeight);
    if (!isAway) found.push(...run.filter(isInView));
  }
  return found;
}

/**
 * Draws boxes over elements of the page, which is left untouched, and keeps them in place as it moves.
 * Returns the function that sets what is to be marked.
 */
export function drawMarks(layer: HTMLElement, signal: AbortSignal): (marks: () => Mark[]) => void {
  const canvas = layer.appendChild(document.createElement('div'));
  let current = (): Mark[] => [];
  let frame = 0;
  const draw = (): void =>
    canvas.replaceChildren(
      ...current()
        .filter(({ element }) => isInView(element))
        .map(boxFor),
    );
  const soon = (): void => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(draw);
  };
  for (const type of ['scroll', 'resize']) addEventListener(type, soon, { capture: true, passive: true, signal });
  // Nothing announces that the page has moved its own content.
  const pulse = setInterval(soon, 400);
  signal.addEventListener('abort', () => clearInterval(pulse));
  return (marks) => {
    current = marks;
    soon();
  };
}

function boxFor({ element, kind, label }: Mark): HTMLElement {
  const { x, y, width, height } = boxOf(element);
  const box = document.createElement('div');
  box.className = `mark mark-${kind}`;
  Object.assign(box.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
  if (label) box.dataset.label = label;
  return box;
}
