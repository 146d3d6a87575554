import type { VNode } from 'preact';
import { isList } from '@/lib/format/change';
import { siteOf } from '@/lib/format/site';
import { shorten } from '@/lib/format/text';
import { formatValue } from '@/lib/format/value';
import { t } from '@/lib/i18n/screens/status';
import type { WatchWithState } from '@/lib/store/watches';
import './status.css';

const COLOURS = 6;

/** Stands in for the site's icon, which could not be shown without a request to the site. */
export function Monogram({ url }: { url: string }): VNode {
  const site = siteOf(url);
  const colour = [...site].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % COLOURS;
  return (
    <span
      class="monogram"
      aria-hidden="true"
      data-letter={site[0]}
      style={{ '--colour': `var(--series-${colour + 1})` }}
    />
  );
}

/** What the watch sees now, in a few words. */
export function headlineOf({ watch, state }: WatchWithState): string {
  if (!state.observation) return '';
  if (isList(watch)) return t('records', { count: state.recordCount });
  const values = state.headline ?? {};
  const shown = watch.fields.filter(({ name, tracked }) => tracked && (values[name] ?? null) !== null).slice(0, 2);
  return shown.map(({ name, type }) => shorten(formatValue(values[name], type), 60)).join(' · ') || formatValue(null);
}
