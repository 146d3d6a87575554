import { defineBackground } from 'wxt/utils/define-background';
import { startBackground } from '@/lib/background/start';
import { startEngine } from '@/lib/engine/start';
import { keepAlive } from '@/lib/platform/keep-alive';

export default defineBackground({
  // A module can load large libraries when they are used, but a Chromium worker may not call import().
  type: { firefox: 'module' },
  main() {
    // Firefox's background is a page with a parser of its own, where Chromium needs an offscreen document.
    if (import.meta.env.FIREFOX) startEngine(keepAlive);
    startBackground();
  },
});
