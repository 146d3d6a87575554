import { withoutWww } from '@/lib/format/site';
import { t } from '@/lib/i18n/fetching';
import { CheckFailure } from '@/lib/model/failure';
import type { Network } from './network';

const USER_AGENT = 'Fieldwatch';

/** A link that a check may not follow, now or later. */
export class RefusedLink extends CheckFailure {}

/** The same host and port, with or without `www.`: the site that the user gave permission for. */
export function isSameSite(siteUrl: string, url: string): boolean {
  const [site, other] = [new URL(siteUrl), new URL(url)];
  return /^https?:$/.test(other.protocol) && withoutWww(site.host) === withoutWww(other.host);
}

type Allows = (url: string) => boolean;

/** Decides which of a page's links may be followed. Each site's robots.txt is read once in the guard's life. */
export class LinkGuard {
  private readonly robots = new Map<string, Promise<Allows>>();

  constructor(private readonly network: Network) {}

  async admit(siteUrl: string, url: string): Promise<void> {
    const { origin, host, protocol, pathname } = new URL(url);
    if (!isSameSite(siteUrl, url)) throw new RefusedLink('redirect', t('otherSite', { host: host || protocol }));
    const allows = this.robots.get(origin) ?? this.readRobots(`${origin}/robots.txt`);
    this.robots.set(origin, allows);
    if (!(await allows)(url)) throw new RefusedLink('redirect', t('robots', { path: pathname }));
  }

  private async readRobots(url: string): Promise<Allows> {
    // A site without a readable robots.txt has set no rules.
    const reply = await this.network.send({ url }).catch(() => undefined);
    if (typeof reply !== 'object') return () => true;
    const { default: parseRobots } = await import('robots-parser');
    const rules = parseRobots(url, new TextDecoder().decode(reply.payload.bytes));
    return (link) => rules.isAllowed(link, USER_AGENT) !== false;
  }
}
