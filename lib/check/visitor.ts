import { type PageRequest, type Reply, refuseOtherSite } from '@/lib/fetch/http';
import { isSameSite } from '@/lib/fetch/links';
import type { Payload } from '@/lib/model/page';
import type { Plan } from '@/lib/model/run';
import type { Counters, Freshness } from '@/lib/model/state';
import type { Watch } from '@/lib/model/watch';
import { planRequest, type RequestPlan } from '@/lib/plan/plan';
import { afterBody, afterHint } from '@/lib/plan/trust';
import type { CheckContext } from './context';

export interface Visit {
  /** Absent when the page is as it was: a 304, a skip, or the same bytes. */
  payload?: Payload | undefined;
  audited: boolean;
  /** What to store, once the page has been read without fault. */
  freshness(recordsDiffer: boolean): Freshness;
}

/** `drawnAs` says what to wait for when the page is rendered. */
type Target = PageRequest & { drawnAs?: Watch };

/** Makes the requests of one check, and counts what they cost and saved. */
export class Visitor {
  /** The plan for the first request to the watch's own address. */
  plan: Plan | undefined;
  readonly traffic: Pick<Counters, 'skipped' | 'notModified' | 'bytesFetched' | 'bytesSaved'> = {
    skipped: 0,
    notModified: 0,
    bytesFetched: 0,
    bytesSaved: 0,
  };

  constructor(
    readonly watch: Watch,
    readonly context: CheckContext,
  ) {}

  sitemapDate(url: string): Promise<string | undefined> | undefined {
    return this.watch.sitemap ? this.context.sitemaps.dateOf(this.watch.sitemap, url) : undefined;
  }

  async visitOwnPage(before: Freshness): Promise<Visit> {
    const { url, request } = this.watch;
    const sitemapDate = await this.sitemapDate(url);
    let plan = planRequest(this.watch, before, this.context.now(), sitemapDate);
    if (this.context.unconditional && plan.plan === 'conditional') plan = { plan: 'fetch', why: 'audit' };
    this.plan ??= plan.plan;
    return this.visit({ ...request, url }, plan, before, sitemapDate);
  }

  /** A further page whose address the user gave. */
  visitGiven(url: string, before: Freshness): Promise<Visit> {
    return this.visit(this.requestFor(url), planRequest(this.watch, before, this.context.now()), before);
  }

  /** An address that a page gave, which must not steer the user's cookies elsewhere. */
  async visitLink(url: string, before: Freshness, drawnAs = this.watch): Promise<Visit> {
    await this.context.links.admit(this.watch.url, url);
    const { headers, timeoutSeconds } = this.requestFor(url);
    const request = { url, headers, timeoutSeconds, mayLeadTo: (to: string) => isSameSite(this.watch.url, to) };
    return this.visit({ ...request, drawnAs }, planRequest(this.watch, before, this.context.now()), before);
  }

  /** The user's headers may hold a key, so they go to the watch's own origin alone. */
  private requestFor(url: string): PageRequest {
    const { request, url: ownUrl } = this.watch;
    return { ...request, url, headers: new URL(url).origin === new URL(ownUrl).origin ? request?.headers : undefined };
  }

  private async visit(
    { drawnAs = this.watch, ...request }: Target,
    plan: RequestPlan,
    before: Freshness,
    sitemapDate?: string,
  ): Promise<Visit> {
    const { network, now } = this.context;
    const renders = this.watch.render && !/\.pdf(?:\?|$)/i.test(request.url);
    const { etag, lastModified } = plan;
    const ask = (): Promise<Reply> =>
      renders ? network.render(drawnAs, request.url) : network.send({ ...request, etag, lastModified });
    const reply = plan.plan === 'skip' ? 'skipped' : await ask();
    if (typeof reply === 'string') {
      this.traffic[reply === 'skipped' ? 'skipped' : 'notModified']++;
      this.traffic.bytesSaved += before.bodyBytes;
      return { audited: false, freshness: () => afterHint(before, sitemapDate) };
    }
    const { payload, ...validators } = reply;
    refuseOtherSite(request, payload.url);
    const seen = { ...validators, sitemapDate, bodyBytes: payload.bytes.length, at: now() };
    this.traffic.bytesFetched += seen.bodyBytes;
    return {
      payload: reply.bodyHash === before.bodyHash ? undefined : payload,
      audited: plan.why === 'audit',
      freshness: (recordsDiffer) => afterBody(before, seen, recordsDiffer),
    };
  }
}
