import type { Stock } from '@/lib/model/link';

const OUT =
  /out.?of.?stock|sold.?out|unavailable|\b(not|no|nicht|non)\b|discontinued|ausverkauft|vergriffen|rupture|indisponible|épuisé|agotado|esaurito|uitverkocht|^(false|out|0)\b/i;
const LATER = /pre.?order|back.?order|coming soon|vorbestell|précommande/i;

/** Nothing when the page does not say. */
export function stockOf(text: string): Stock | undefined {
  if (!text) return undefined;
  if (LATER.test(text)) return 'later';
  return OUT.test(text) && !/^in.?stock/i.test(text) ? 'out' : 'in';
}
