import { runCallback } from './intercept';

type Observer = IntersectionObserver | ResizeObserver;
type Entry = IntersectionObserverEntry | ResizeObserverEntry;

interface Kind<Watcher extends Observer, Seen extends Entry> {
  measure(target: Element, observer: Watcher): Seen;
  /** An entry is delivered when this differs from the last one's. */
  state(entry: Seen): string;
}

/** Returns the function that measures each observed element, and tells the observers what a frame would have. */
export function standInForObservers(): () => void {
  const kinds = [
    standIn<IntersectionObserver, IntersectionObserverEntry>('IntersectionObserver', {
      measure: intersection,
      state: ({ isIntersecting, intersectionRatio }) => `${isIntersecting} ${intersectionRatio === 1}`,
    }),
    standIn<ResizeObserver, ResizeObserverEntry>('ResizeObserver', {
      measure: size,
      state: ({ contentRect }) => `${Math.round(contentRect.width)} ${Math.round(contentRect.height)}`,
    }),
  ];
  return () => {
    for (const run of kinds) run();
  };
}

function standIn<Watcher extends Observer, Seen extends Entry>(
  name: 'IntersectionObserver' | 'ResizeObserver',
  { measure, state }: Kind<Watcher, Seen>,
): () => void {
  type Callback = (entries: Seen[], observer: Watcher) => void;
  const Native = window[name] as unknown as new (
    callback: (entries: Seen[]) => void,
    options: unknown,
  ) => ResizeObserver;
  const active = new Set<StandIn>();
  let takenOver = false;

  class StandIn extends Native {
    readonly #callback: Callback;
    readonly #states = new Map<Element, string | undefined>();

    constructor(callback: Callback, options?: unknown) {
      super((entries) => takenOver || this.#deliver(entries), options);
      this.#callback = callback;
    }
    override observe(target: Element, options?: ResizeObserverOptions): void {
      super.observe(target, options);
      if (!this.#states.has(target)) this.#states.set(target, undefined);
      active.add(this);
    }
    override unobserve(target: Element): void {
      super.unobserve(target);
      this.#states.delete(target);
    }
    override disconnect(): void {
      super.disconnect();
      this.#states.clear();
      active.delete(this);
    }
    #deliver(entries: Seen[]): void {
      for (const entry of entries) if (this.#states.has(entry.target)) this.#states.set(entry.target, state(entry));
      this.#callback(entries, this as unknown as Watcher);
    }
    static runFrame(): void {
      takenOver = true;
      for (const observer of [...active]) {
        const entries = Array.from(observer.#states.keys(), (target) =>
          measure(target, observer as unknown as Watcher),
        );
        const changed = entries.filter((entry) => state(entry) !== observer.#states.get(entry.target));
        if (changed.length > 0) runCallback(() => observer.#deliver(changed));
      }
    }
  }
  Object.assign(window, { [name]: StandIn });
  return StandIn.runFrame;
}

function intersection(target: Element, { root, rootMargin }: IntersectionObserver): IntersectionObserverEntry {
  const frame = root instanceof Element ? root.getBoundingClientRect() : new DOMRect(0, 0, innerWidth, innerHeight);
  const [top = 0, right = 0, bottom = 0, left = 0] = rootMargin.split(' ').map((margin, side) => {
    const unit = margin.endsWith('%') ? (side % 2 ? frame.width : frame.height) / 100 : 1;
    return Number.parseFloat(margin) * unit;
  });
  const bounds = new DOMRect(frame.x - left, frame.y - top, frame.width + left + right, frame.height + top + bottom);
  const box = target.getBoundingClientRect();
  const [x, y] = [Math.max(box.left, bounds.left), Math.max(box.top, bounds.top)];
  const [width, height] = [Math.min(box.right, bounds.right) - x, Math.min(box.bottom, bounds.bottom) - y];
  // Scrolling stops at whole pixels, which can leave the last element a fraction below the edge.
  const isIntersecting = width > -1 && height > -1 && target.getClientRects().length > 0;
  const shared = isIntersecting ? new DOMRect(x, y, Math.max(0, width), Math.max(0, height)) : new DOMRect();
  const area = box.width * box.height;
  return {
    target,
    time: performance.now(),
    isIntersecting,
    intersectionRatio: area ? (shared.width * shared.height) / area : Number(isIntersecting),
    boundingClientRect: box,
    intersectionRect: shared,
    rootBounds: bounds,
  };
}

function size(target: Element): ResizeObserverEntry {
  const style = getComputedStyle(target);
  const padding = (side: string): number => Number.parseFloat(style.getPropertyValue(`padding-${side}`)) || 0;
  const width = Math.max(0, target.clientWidth - padding('left') - padding('right'));
  const height = Math.max(0, target.clientHeight - padding('top') - padding('bottom'));
  const box = target.getBoundingClientRect();
  const content = [{ inlineSize: width, blockSize: height }];
  return {
    target,
    contentRect: new DOMRect(padding('left'), padding('top'), width, height),
    contentBoxSize: content,
    devicePixelContentBoxSize: content,
    borderBoxSize: [{ inlineSize: box.width, blockSize: box.height }],
  };
}
