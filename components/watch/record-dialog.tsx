import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ShowOnPage } from '@/components/change/show-on-page';
import { FieldLine } from '@/components/diff/change-body';
import { ShowMore } from '@/components/timeline/show-more';
import { Timeline } from '@/components/timeline/timeline';
import { Card } from '@/components/ui/card';
import { Dialog } from '@/components/ui/dialog';
import { formatMoment } from '@/components/ui/time';
import { recordLabel } from '@/lib/format/change';
import { shorten } from '@/lib/format/text';
import { fieldLabel } from '@/lib/format/value';
import { t } from '@/lib/i18n/screens/records';
import type { Change } from '@/lib/model/change';
import { type StoredRecord, valuesOf } from '@/lib/model/record';
import type { WatchWithState } from '@/lib/store/watches';
import { FieldCharts } from './field-charts';
import { ValueView } from './value-view';

const STEP = 20;

interface RecordDialogProps {
  entry: WatchWithState;
  record: StoredRecord;
  /** The whole watch's, oldest first. */
  changes: Change[];
  onClose: () => void;
}

export function RecordDialog({ entry, record, changes, onClose }: RecordDialogProps): VNode {
  const { watch, state } = entry;
  const [limit, setLimit] = useState(STEP);
  const own = changes.filter(({ recordKey }) => recordKey === record.key);
  const lastSeen = record.lastSeen ?? state.observation?.at ?? record.firstSeen;
  return (
    <Dialog wide title={shorten(recordLabel(watch, valuesOf(record.readings)), 120)} onClose={onClose}>
      <div class="row">
        <p class="grow small muted">
          {t('seen', { first: formatMoment(record.firstSeen), last: formatMoment(lastSeen) })}
        </p>
        <ShowOnPage small watch={watch} change={{ recordKey: record.key, type: 'created', diff: {} }} />
      </div>
      <dl class="field-lines aligned">
        {watch.fields.map(({ name, type }) => (
          <FieldLine key={name} label={fieldLabel(name)}>
            <ValueView reading={record.readings[name]} type={type} length={2000} />
          </FieldLine>
        ))}
      </dl>
      <FieldCharts entry={entry} records={[record]} changes={own} />
      {own.length === 0 ? (
        <p class="muted">{t('neverChanged')}</p>
      ) : (
        <Card flush>
          <Timeline changes={own.slice(-limit).reverse()} watches={watch} log={own} />
          {own.length > limit && <ShowMore onClick={() => setLimit(limit + STEP)} />}
        </Card>
      )}
    </Dialog>
  );
}
