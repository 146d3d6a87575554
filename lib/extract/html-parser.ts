let parser: DOMParser | undefined;

/** The browser's own parse. It runs no script and loads nothing. */
export function parseMarkup(markup: string): Document {
  parser ??= new DOMParser();
  return parser.parseFromString(markup, 'text/html');
}

/**
 * Chromium reports every `onclick` in a parsed page as a violation of the extension's own security policy, which takes
 * many times as long as the parse. A parser from a frame that has been removed has no policy to report to.
 */
export function detachParser(): void {
  const frame = document.documentElement.appendChild(document.createElement('iframe'));
  parser = new (frame.contentWindow as Window & typeof globalThis).DOMParser();
  frame.remove();
}
