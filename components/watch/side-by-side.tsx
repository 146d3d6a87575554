import type { VNode } from 'preact';
import { FieldLine } from '@/components/diff/change-body';
import { TextDiff } from '@/components/diff/text-diff';
import { Table } from '@/components/ui/table';
import { fieldLabel, formatValue } from '@/lib/format/value';
import { t } from '@/lib/i18n/screens/records';
import type { Watch } from '@/lib/model/watch';
import type { RecordPair } from './compare-moments';
import { ValueView } from './value-view';

interface SideBySideProps {
  watch: Watch;
  pairs: RecordPair[];
  titles: [string, string];
}

export function SideBySide({ watch, pairs, titles }: SideBySideProps): VNode {
  return (
    <Table label={t('sideBySide')} class="side-by-side">
      <thead>
        <tr>
          <th>{titles[0]}</th>
          <th>{titles[1]}</th>
        </tr>
      </thead>
      <tbody>
        {pairs.map((pair) => (
          <tr key={pair.key}>
            <Side watch={watch} pair={pair} side="from" />
            <Side watch={watch} pair={pair} side="to" />
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

function Side({ watch, pair, side }: { watch: Watch; pair: RecordPair; side: 'from' | 'to' }): VNode {
  const [before, after] = pair.sides;
  const values = side === 'from' ? before : after;
  if (!values) return <td class="absent muted">{t('absent')}</td>;
  const tone = side === 'from' ? 'bad' : 'good';
  return (
    <td data-tone={before && after ? undefined : tone}>
      <dl class="field-lines aligned">
        {watch.fields.map(({ name, type }) => (
          <FieldLine key={name} label={fieldLabel(name)}>
            {pair.differing.includes(name) ? (
              <TextDiff
                from={formatValue(before?.[name], type)}
                to={formatValue(after?.[name], type)}
                extent="passages"
                side={side}
              />
            ) : (
              <ValueView reading={{ value: values[name] ?? null }} type={type} />
            )}
          </FieldLine>
        ))}
      </dl>
    </td>
  );
}
