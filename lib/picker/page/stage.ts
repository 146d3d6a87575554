/** The extension's own layer over a page. */
export interface Stage {
  host: HTMLElement;
  shadow: ShadowRoot;
  /** Covers the window, above everything of the page's, and lets the pointer through. */
  layer: HTMLElement;
}

/** Puts up a stage until `signal` aborts. */
export function createStage(css: string, signal: AbortSignal): Stage {
  const host = document.createElement('fieldwatch-picker');
  const shadow = host.attachShadow({ mode: 'open' });
  const style = document.createElement('style');
  // The page's rules reach the host, so the design tokens are set one element further in.
  style.textContent = css.replace(/:root,\s*:host/g, '.stage');
  const layer = document.createElement('div');
  layer.className = 'stage ui';
  layer.popover = 'manual';
  layer.lang = 'en';
  shadow.append(style, layer);
  // All that is outside a modal dialog is inert. Otherwise the host stays out of the body, where it would shift positions.
  ([...document.querySelectorAll('dialog:modal')].at(-1) ?? document.documentElement).append(host);
  layer.showPopover();
  layer.style.zoom = String(1 / (layer.currentCSSZoom ?? 1));
  signal.addEventListener('abort', () => host.remove());
  return { host, shadow, layer };
}
