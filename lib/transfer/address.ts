import type { Watch } from '@/lib/model/watch';

const BARE_ADDRESS = /^([a-z\d-]+\.)+[a-z]{2,}(:\d+)?([/?#]\S*)?$/i;

export const isAddress = (text: string): boolean => /^https?:\/\/\S+$/i.test(text) || BARE_ADDRESS.test(text);

/** People leave out the scheme, as they may in the address bar. */
export function withScheme(typed: string): string {
  const address = typed.trim();
  return BARE_ADDRESS.test(address) ? `https://${address}` : address;
}

/** Every address that a watch itself names. */
export function addressesOf({ url, sitemap, pages }: Watch): string[] {
  const pattern = pages?.pattern?.replaceAll('{page}', '2');
  const secondPage = pattern && URL.canParse(pattern, url) ? new URL(pattern, url).href : '';
  return [url, sitemap ?? '', secondPage].filter((address) => /^https?:/i.test(address));
}
