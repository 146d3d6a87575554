export function withoutWww(host: string): string {
  return host.replace(/^www\./, '');
}

export function siteOf(url: string): string {
  return withoutWww(new URL(url).hostname);
}

/** An address as people say it: without its scheme or `www.`. */
export function bareAddress(url: string): string {
  return url.replace(/^https?:\/\/(www\.)?/, '');
}
