import { diffLines, isList, recordDetails, recordLabel, recordLink } from '@/lib/format/change';
import { fieldLabel, formatValue } from '@/lib/format/value';
import { t } from '@/lib/i18n/alerts';
import type { Alert, AlertLine, CheckNews, Message } from '@/lib/model/alert';
import type { Period } from '@/lib/model/alert-policy';
import type { Change } from '@/lib/model/change';
import type { Watch } from '@/lib/model/watch';

/** More changes than the roomiest channel could show are not put into words. */
const CHANGES_WORDED = 500;

export interface WatchChanges {
  watch: Watch;
  changes: Change[];
}

const summaryOf = ({ id, name, url }: Watch): Record<string, string> => ({ id, name, url });

function dataOf({ watch, changes }: WatchChanges): Record<string, unknown> {
  return {
    watch: summaryOf(watch),
    changes: changes.map(({ id, watchId, recordKey, type, diff, values, detectedAt }) => ({
      id,
      watchId,
      recordKey,
      type,
      diff,
      values,
      detectedAt,
    })),
  };
}

function linesOf(watch: Watch, change: Change): AlertLine[] {
  const title = recordLabel(watch, change.values);
  const link = recordLink(watch, change.values);
  if (change.type === 'updated') {
    const record = isList(watch) ? { title, link } : undefined;
    return diffLines(watch, change).map(({ label, from, to }) => ({ record, label, from, text: to }));
  }
  const details = recordDetails(watch, change.values).map(({ name, text }) => `${fieldLabel(name)} ${text}`);
  const text = [title, ...details].join(' · ');
  return [{ record: { title: '', link }, label: t(change.type), text }];
}

export function changeAlert({ watch, changes }: WatchChanges, at: number): Alert {
  const count = changes.length;
  return {
    type: 'watch.changed',
    at,
    title: count > 1 ? t('titleWithCount', { name: watch.name, changes: t('changes', { count }) }) : watch.name,
    link: watch.url,
    lines: changes.slice(0, CHANGES_WORDED).flatMap((change) => linesOf(watch, change)),
    linesLeftOut: Math.max(0, count - CHANGES_WORDED),
    data: dataOf({ watch, changes }),
  };
}

export function noticeAlert(watch: Watch, { kind, text }: CheckNews['notices'][number], at: number): Alert {
  const headline = kind === 'broken' || kind === 'reminder' || kind === 'recovered' ? kind : 'needsLook';
  return {
    type: kind === 'recovered' ? 'watch.recovered' : 'watch.broken',
    at,
    title: t(headline, { name: watch.name }),
    link: watch.url,
    lines: [{ text }],
    linesLeftOut: 0,
    data: { watch: summaryOf(watch), reason: text, ...(kind === 'reminder' && { reminder: true }) },
  };
}

/** `quiet` gathers what arose during quiet hours. Calm watches and new changes come first, so a cut keeps them. */
export function digestAlert(period: Period | 'quiet', parts: WatchChanges[], at: number): Alert {
  const count = parts.reduce((sum, { changes }) => sum + changes.length, 0);
  const worded = parts
    .toSorted((a, b) => a.changes.length - b.changes.length)
    .flatMap(({ watch, changes }) => changes.toReversed().map((change) => ({ watch, change })));
  return {
    type: 'digest',
    at,
    title: t(period, { changes: t('changes', { count }) }),
    lines: worded
      .slice(0, CHANGES_WORDED)
      .flatMap(({ watch, change }) =>
        linesOf(watch, change).map((line) => ({ ...line, section: { title: watch.name, link: watch.url } })),
      ),
    linesLeftOut: Math.max(0, count - CHANGES_WORDED),
    data: { period, watches: parts.map(dataOf) },
  };
}

export function messageAlert({ type, at, title, link, text, data }: Message): Alert {
  return { type, at, title, link, lines: text.split('\n').map((line) => ({ text: line })), linesLeftOut: 0, data };
}

export function testAlert(at: number): Alert {
  const dollars = (amount: string): string => formatValue({ amount, currency: 'USD' });
  return {
    type: 'test',
    at,
    title: t('testTitle'),
    lines: [{ text: t('testText') }, { label: t('testField'), from: dollars('1200'), text: dollars('999.5') }],
    linesLeftOut: 0,
    data: {},
  };
}
