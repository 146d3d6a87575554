import { t } from '@/lib/i18n/conversion';
import type { FieldInput } from '@/lib/model/field';
import { SUPPLIED } from '@/lib/model/supplied-fields';
import type { WatchInput } from '@/lib/model/watch';

export type Reading = Pick<WatchInput, 'source' | 'preset' | 'item' | 'fields' | 'embedded'>;
export type Refinement = Pick<FieldInput, 'exclude' | 'ignore' | 'pattern' | 'mayBeAbsent'>;

/** What an address holds, by the content type that it last gave or else by its own spelling. */
export function sourceOf(url: string, contentType?: string): NonNullable<WatchInput['source']> {
  const type = contentType?.split(';')[0] ?? '';
  if (type.includes('html')) return 'html';
  if (type.includes('json')) return 'json';
  if (type.includes('pdf')) return 'pdf';
  if (/rss|atom/.test(type)) return 'feed';
  const { pathname = '', search = '' } = URL.canParse(url) ? new URL(url) : {};
  if (/\.json$/i.test(pathname) || /[?&](f|format|output)=p?json(&|$)/i.test(search)) return 'json';
  if (/\.pdf$/i.test(pathname)) return 'pdf';
  if (/(\.(rss|atom)|\/(feed|rss|atom)(\.xml|\.php|\/)?)$/i.test(pathname)) return 'feed';
  return type.includes('xml') || /\.xml$/i.test(pathname) ? 'xml' : 'html';
}

/** Reads everything at an address, for entries that select nothing. */
export function wholeOf(source: WatchInput['source'], refinement: Refinement = {}): Reading {
  const isRefined = Object.values(refinement).some((part) => part !== undefined);
  const { exclude: _exclude, ...textual } = refinement;
  const field = { name: t('textField'), all: true };
  if (source === 'json') return { source, fields: [{ ...field, selector: '$', ...textual }] };
  if (source === 'pdf') return { source, fields: isRefined ? [{ ...field, selector: SUPPLIED, ...textual }] : [] };
  if (source === 'feed' && !isRefined) return { source };
  if (source !== 'html') return { source: 'xml', fields: [{ ...field, selector: 'xpath:/*', ...refinement }] };
  return isRefined ? { fields: [{ ...field, selector: 'body', ...refinement }] } : { preset: 'page' };
}
