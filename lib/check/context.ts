import type { LinkGuard } from '@/lib/fetch/links';
import type { Network } from '@/lib/fetch/network';
import type { Sitemaps } from '@/lib/fetch/sitemaps';
import type { Contents } from '@/lib/store/records';

/** All that a check knows of the world. */
export interface CheckContext {
  now(): number;
  network: Network;
  links: LinkGuard;
  sitemaps: Sitemaps;
  contentsOf(watchId: string): Promise<Contents>;
  /** Send no validators: the request is shared with a watch that has others. */
  unconditional?: boolean;
  /** A preview reads only a few detail pages. */
  mostDetails?: number;
}
