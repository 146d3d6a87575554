import { SECOND } from '@/lib/model/time';
import { hasSite, onSitesChanged, sitePattern } from '@/lib/platform/permissions';
import { runOnSites } from '@/lib/platform/picker/site-script';
import { onWrite } from '@/lib/store/announce';
import { readWatches } from '@/lib/store/watches';

/** Keeps the right-click listener on the sites that are both watched and granted. */
export function startTargetScript(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  // A sweep writes many times over, and should not share the machine with this.
  const soon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(register, SECOND);
  };
  onWrite(soon);
  onSitesChanged(soon);
  soon();
}

async function register(): Promise<void> {
  const pages = (await readWatches()).filter(({ watch }) => watch.source === 'html');
  const sites = [...new Map(pages.map(({ watch }) => [sitePattern(watch.url), watch.url]))];
  const granted = await Promise.all(sites.map(async ([pattern, url]) => ((await hasSite(url)) ? [pattern] : [])));
  await runOnSites('target.js', granted.flat());
}
