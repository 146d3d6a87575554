import type { VNode } from 'preact';
import { ShowOnPage } from '@/components/change/show-on-page';
import { MovementPill } from '@/components/diff/field-change';
import { Card } from '@/components/ui/card';
import { Stats } from '@/components/ui/stats';
import { formatRelative } from '@/components/ui/time';
import { fieldLabel } from '@/lib/format/value';
import { t } from '@/lib/i18n/screens/watch';
import type { Change } from '@/lib/model/change';
import type { Field } from '@/lib/model/field';
import type { StoredRecord } from '@/lib/model/record';
import type { Watch } from '@/lib/model/watch';
import { ExportButtons } from './export-buttons';
import { readingText, ValueView } from './value-view';

/** Longer values are set as running text, not as figures. */
const FIGURE_LENGTH = 60;

interface CurrentValuesProps {
  watch: Watch;
  record: StoredRecord | undefined;
  changes: Change[];
}

export function CurrentValues({ watch, record, changes }: CurrentValuesProps): VNode {
  const readingOf = ({ name }: Field): StoredRecord['readings'][string] | undefined => record?.readings[name];
  const shown = watch.fields.filter((field) => field.tracked || readingText(readingOf(field), field.type));
  const { figures = [], texts = [] } = Object.groupBy(
    shown.toSorted((a, b) => Number(b.tracked) - Number(a.tracked)),
    (field) => (readingText(readingOf(field), field.type).length > FIGURE_LENGTH ? 'texts' : 'figures'),
  );
  const stats = figures.map((field) => {
    const last = changes.findLast(({ diff }) => field.name in diff);
    const diff = last?.diff[field.name];
    const changed = last && t('changedAt', { when: formatRelative(Date.parse(last.detectedAt)) });
    return {
      label: fieldLabel(field.name),
      value: (
        <span class="row">
          <ValueView reading={readingOf(field)} type={field.type} />
          {diff && <MovementPill diff={diff} />}
        </span>
      ),
      note: field.tracked ? changed : t('untracked'),
    };
  });
  const actions = (
    <>
      {record && <ShowOnPage small watch={watch} change={{ recordKey: record.key, type: 'created', diff: {} }} />}
      <ExportButtons what="records" watchId={watch.id} />
    </>
  );
  return (
    <Card title={t('now')} actions={actions}>
      {stats.length > 0 && <Stats stats={stats} />}
      {texts.map((field) => (
        <div key={field.name} class="stack-tight">
          <h3 class="eyebrow">{fieldLabel(field.name)}</h3>
          <LongText label={fieldLabel(field.name)} text={readingText(readingOf(field), field.type)} />
        </div>
      ))}
    </Card>
  );
}

function LongText({ label, text }: { label: string; text: string }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: long text must scroll by keyboard
    <section class="long-text" aria-label={label} tabIndex={0} dir="auto">
      {text}
    </section>
  );
}
