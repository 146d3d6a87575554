declare global {
  /** Shared by the extension's scripts in one frame, and hidden from the page's own. */
  var fieldwatchRightClick: { element: WeakRef<Element>; at: number } | undefined;
}

/** Browsers do not tell an extension which element its menu was opened on, so it has to be noted beforehand. */
export function noteRightClick(event: Event): void {
  globalThis.fieldwatchRightClick = { element: new WeakRef(event.composedPath()[0] as Element), at: Date.now() };
}
