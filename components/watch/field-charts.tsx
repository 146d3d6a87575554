import type { VNode } from 'preact';
import { Card } from '@/components/ui/card';
import { TimeChart } from '@/components/ui/chart/time-chart';
import { recordLabel } from '@/lib/format/change';
import { shorten } from '@/lib/format/text';
import { fieldLabel, formatValue } from '@/lib/format/value';
import { t } from '@/lib/i18n/screens/watch';
import type { Change } from '@/lib/model/change';
import type { Field } from '@/lib/model/field';
import { currencyOf, isNumeric, type StoredRecord, valuesOf } from '@/lib/model/record';
import type { WatchWithState } from '@/lib/store/watches';
import { pointsOf } from './field-series';

const MOST_CHARTS = 6;

interface FieldChartsProps {
  entry: WatchWithState;
  records: StoredRecord[];
  /** Oldest first. */
  changes: Change[];
  inCards?: boolean;
}

/** A chart for each number or price that has changed in these records, with a line for each record. */
export function FieldCharts({ entry: { watch, state }, records, changes, inCards }: FieldChartsProps): VNode {
  const lines = records.map((record) => ({ record, own: changes.filter(({ recordKey }) => recordKey === record.key) }));

  function chart({ name, type }: Field): VNode | [] {
    const moved = lines.filter(({ own }) => own.some(({ diff }) => name in diff));
    const sample = moved.flatMap(({ own }) => own.map(({ values }) => values[name])).findLast(Boolean);
    if (moved.length === 0) return [];
    const currency = currencyOf(sample);
    const label = fieldLabel(name);
    const series = moved.map(({ record, own }) => ({
      label: records.length > 1 ? shorten(recordLabel(watch, valuesOf(record.readings)), 32) : label,
      points: pointsOf(name, record, own, { lastSeen: record.lastSeen ?? state.observation?.at ?? 0, currency }),
    }));
    const format = (value: number): string => {
      // Ticks come from floating-point sums.
      const rounded = Number(value.toPrecision(12));
      return formatValue(type === 'money' ? { amount: String(rounded), currency } : rounded);
    };
    const title = t('overTime', { field: label });
    const view = <TimeChart key={name} label={title} series={series} format={format} />;
    if (!inCards) return view;
    return (
      <Card key={name} title={title} description={records.length > 1 && t('chartedRecords')}>
        {view}
      </Card>
    );
  }

  const numeric = watch.fields.filter(({ type }) => isNumeric(type));
  return <>{numeric.flatMap(chart).slice(0, MOST_CHARTS)}</>;
}
