import {
  Braces,
  CodeXml,
  FileText,
  Globe,
  type LucideIcon,
  MousePointerClick,
  Newspaper,
  Rss,
  Tag,
} from 'lucide-preact';
import { t } from '@/lib/i18n/screens/editor';
import type { Field } from '@/lib/model/field';
import { withSuppliedFields } from '@/lib/model/supplied-fields';
import type { Watch } from '@/lib/model/watch';

/** A preset or a source: to the user they are one choice. */
export type Kind = NonNullable<Watch['preset']> | Watch['source'];
export type KindPart = Pick<Watch, 'source' | 'preset' | 'item' | 'fields' | 'key' | 'embedded' | 'detail' | 'pages'>;

export const kinds: { kind: Kind; icon: LucideIcon; label: string; hint: string }[] = [
  { kind: 'product', icon: Tag, label: t('kindProduct'), hint: t('kindProductHint') },
  { kind: 'article', icon: Newspaper, label: t('kindArticle'), hint: t('kindArticleHint') },
  { kind: 'page', icon: Globe, label: t('kindPage'), hint: t('kindPageHint') },
  { kind: 'html', icon: MousePointerClick, label: t('kindHtml'), hint: t('kindHtmlHint') },
  { kind: 'feed', icon: Rss, label: t('kindFeed'), hint: t('kindFeedHint') },
  { kind: 'json', icon: Braces, label: t('kindJson'), hint: t('kindJsonHint') },
  { kind: 'pdf', icon: FileText, label: t('kindPdf'), hint: t('kindPdfHint') },
  { kind: 'xml', icon: CodeXml, label: t('kindXml'), hint: t('kindXmlHint') },
];

const EVERYTHING: Partial<Record<Kind, string>> = { json: '$', xml: 'xpath:/*' };

export const kindOf = ({ preset, source }: Watch): Kind => preset ?? source;

export function kindPartOf({ source, preset, item, fields, key, embedded, detail, pages }: KindPart): KindPart {
  return { source, preset, item, fields, key, embedded, detail, pages };
}

export function newField(name: string, selector = ''): Field {
  return { name, selector, type: 'text', tracked: true };
}

export function startingPart(kind: Kind): KindPart {
  const isPreset = kind === 'product' || kind === 'article' || kind === 'page';
  const supplier = isPreset ? ({ source: 'html', preset: kind } as const) : { source: kind };
  const supplied = withSuppliedFields(supplier, []);
  return kindPartOf({
    ...supplier,
    fields: supplied.length > 0 ? supplied : [newField(t('firstField'), EVERYTHING[kind])],
  });
}

export function blankWatch(): Watch {
  const defaults = { everySeconds: 3600, missLimit: 3, paused: false, channels: [], tags: [] };
  return { id: crypto.randomUUID(), name: '', url: '', ...defaults, ...startingPart('page') };
}
