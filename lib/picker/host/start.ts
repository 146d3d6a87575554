import { t } from '@/lib/i18n/picker-launch';
import { keepAlive } from '@/lib/platform/keep-alive';
import { pickerLauncher } from '@/lib/platform/picker/launcher';
import { startMenu } from '@/lib/platform/picker/menus';
import { openFromMenu, openFromPopup, openPage, openWatchedPage } from './launch';
import { servePages } from './service';
import { startTargetScript } from './target-script';

/** The background's side of the picker. Call it synchronously when the background starts. */
export function startPicker(): void {
  startMenu(t('watchField'), openFromMenu);
  pickerLauncher.serve({
    open: ({ tabId, intent }) => openFromPopup(tabId, intent),
    openAt: (url) => keepAlive(openPage(url, { task: 'pick' })),
    edit: (watchId) => keepAlive(openWatchedPage(watchId, { task: 'edit' })),
    show: ({ watchId, change }) => keepAlive(openWatchedPage(watchId, { task: 'show', change })),
  });
  servePages();
  startTargetScript();
}
