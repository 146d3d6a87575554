import type { CheckContext } from '@/lib/check/context';
import { LinkGuard } from '@/lib/fetch/links';
import { pacedNetwork } from '@/lib/fetch/network';
import { Pacer } from '@/lib/fetch/pacer';
import { Sitemaps } from '@/lib/fetch/sitemaps';
import { background } from '@/lib/platform/background-service';
import { siteMatcher } from '@/lib/platform/site-matcher';
import { contentsOf } from '@/lib/store/records';
import { pauseHost } from '@/lib/store/scheduling';
import { readSettings } from '@/lib/store/settings';

const pacer = new Pacer();

/** The real clock, network and store, for one sweep. `sites` are the match patterns that the user has granted. */
export async function realContext(sites: string[]): Promise<CheckContext> {
  const network = pacedNetwork({
    pacer,
    gapMs: (await readSettings()).hostGapMs,
    isGranted: siteMatcher(sites),
    // The first call dies with the worker if that is stopped meanwhile.
    render: (request) => background.call('render', request).catch(() => background.call('render', request)),
    onRetryAfter: pauseHost,
  });
  return { now: Date.now, network, links: new LinkGuard(network), sitemaps: new Sitemaps(network), contentsOf };
}
