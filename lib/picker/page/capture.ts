import { noteRightClick } from '../right-clicked';
import type { Stage } from './stage';

export interface Captor {
  /** Whether clicks on the page choose things. Otherwise they are the page's own again. */
  isPicking(): boolean;
  onPoint(event: MouseEvent | undefined): void;
  onPick(event: MouseEvent): void;
  /** Returns whether the key was used. */
  onKey(event: KeyboardEvent, target: Element): boolean;
}

const POINTER = 'pointerdown pointerup mousedown mouseup click dblclick auxclick touchstart touchend';
const TYPING = 'keydown keyup keypress beforeinput input compositionstart compositionend copy cut paste';
const CAPTURED = `${POINTER} ${TYPING} focusin focusout`.split(' ');

/** Keeps the page's handlers from hearing what is meant for the picker, and the page's scripts from pressing its buttons. */
export function capture(stage: Stage, captor: Captor, signal: AbortSignal): void {
  const relayed = new WeakSet<Event>();
  const views = new WeakSet<Document>();
  const options = { capture: true, signal };

  /** The panel gets a copy that cannot leave its shadow root. The original still types, ticks and focuses. */
  function relay(event: Event, target: EventTarget): void {
    const init = { bubbles: true, cancelable: true };
    const copy =
      event.type === 'keydown'
        ? new KeyboardEvent('keydown', { ...init, key: (event as KeyboardEvent).key })
        : new Event(event.type, init);
    if (event.isTrusted) relayed.add(copy);
    if (!target.dispatchEvent(copy)) event.preventDefault();
  }

  function intercept(event: Event): void {
    const path = event.composedPath();
    const target = path[0] as Element;
    const isOurs = path.includes(stage.host);
    if (!isOurs && (!captor.isPicking() || !event.isTrusted)) return;
    event.stopImmediatePropagation();
    if (
      event.type === 'keydown' &&
      event.isTrusted &&
      !(event as KeyboardEvent).isComposing &&
      captor.onKey(event as KeyboardEvent, target)
    )
      event.preventDefault();
    else if (isOurs) relay(event, target);
    else if (
      event.type === 'click' ||
      event.type === 'auxclick' ||
      (event.type === 'mousedown' && (event as MouseEvent).button === 0)
    ) {
      event.preventDefault();
      if (event.type === 'click') captor.onPick(event as MouseEvent);
    }
  }

  function listen(page: Document | null): void {
    const view = page?.defaultView;
    if (!page || !view || views.has(page)) return;
    views.add(page);
    for (const type of CAPTURED) view.addEventListener(type, intercept, options);
    view.addEventListener('contextmenu', noteRightClick, options);
    view.addEventListener('mousemove', follow, options);
    view.addEventListener('mouseover', follow, options);
    for (const frame of page.querySelectorAll('iframe')) listen(frame.contentDocument);
  }

  function follow(event: MouseEvent): void {
    const path = event.composedPath();
    // A frame may have loaded since the picker opened.
    listen((path[0] as HTMLIFrameElement).contentDocument ?? null);
    captor.onPoint(captor.isPicking() && !path.includes(stage.host) ? event : undefined);
  }

  stage.shadow.addEventListener('click', (event) => relayed.has(event) || event.stopImmediatePropagation(), options);
  listen(document);
}
