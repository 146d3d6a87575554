import { type Route, type Site, startSite } from '../../support/site';

export interface Hosts {
  /** Spreads pages over the hosts in turn. */
  url(page: number): string;
  close(): Promise<unknown>;
}

/** Loopback servers that all answer `/<page number>` by one route. */
export async function startHosts(
  count: number,
  route: (page: number) => Exclude<Route, (...args: never[]) => unknown>,
): Promise<Hosts> {
  const sites = await Promise.all(Array.from({ length: count }, () => startSite()));
  for (const site of sites) {
    site.set('*', ({ path }) => {
      site.requests.length = 0;
      return route(Number(path.slice(1)));
    });
  }
  return {
    url: (page) => (sites[page % count] as Site).url(`/${page}`),
    close: () => Promise.all(sites.map((site) => site.close())),
  };
}

export async function seconds(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}
