import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { isList, recordLabel } from '@/lib/format/change';
import { t } from '@/lib/i18n/screens/policy';
import type { AlertPolicy } from '@/lib/model/alert-policy';
import { type Value, valuesOf } from '@/lib/model/record';
import type { Watch } from '@/lib/model/watch';
import { recordsOf } from '@/lib/store/records';
import { Checkbox, Switch } from '../ui/choice';
import { useStored } from '../ui/use-stored';
import { CheckList } from './check-list';
import { ChannelChoice, PolicyTiming } from './policy-delivery';
import { PolicyPreview } from './policy-preview';
import { RuleList } from './rule-list';
import './alerts.css';

type Records = { key: string; values: Record<string, Value> }[];

interface PolicyEditorProps {
  watch: Watch;
  onChange: (watch: Watch) => void;
  /** What the page holds now, for a watch that has no stored records yet. */
  previewed?: Records | undefined;
}

/** Without what is unset or empty, so that a watch with nothing chosen has no policy at all. */
function trimmed(policy: AlertPolicy): AlertPolicy | undefined {
  const set = Object.entries(policy).filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value));
  return set.length > 0 ? Object.fromEntries(set) : undefined;
}

async function storedRecords(watchId: string): Promise<Records> {
  return (await recordsOf(watchId)).map(({ key, readings }) => ({ key, values: valuesOf(readings) }));
}

/** A chosen record that has left the list stays on offer, or it could never be unticked. */
function recordOptions(watch: Watch, records: Records): { value: string; label: string }[] {
  const listed = new Set(records.map(({ key }) => key));
  const gone = (watch.alerts?.records ?? []).filter((key) => !listed.has(key));
  return [
    ...gone.map((value) => ({ value, label: t('goneRecord') })),
    ...records.map(({ key, values }) => ({ value: key, label: recordLabel(watch, values) })),
  ];
}

/** Edits a watch's `alerts` and `channels`. It saves nothing itself. */
export function PolicyEditor({ watch, onChange, previewed }: PolicyEditorProps): VNode {
  const { muted = false, records: chosen = [] } = watch.alerts ?? {};
  const { data: stored } = useStored(() => storedRecords(watch.id), [watch.id]);
  const records = useMemo(() => (stored?.length ? stored : (previewed ?? [])), [stored, previewed]);
  const [choosing, setChoosing] = useState(chosen.length > 0);
  const onPolicy = (part: AlertPolicy): void => onChange({ ...watch, alerts: trimmed({ ...watch.alerts, ...part }) });
  const toggleChoosing = (on: boolean): void => {
    setChoosing(on);
    if (!on) onPolicy({ records: [] });
  };
  return (
    <div class="stack">
      <Switch
        label={t('enabled')}
        hint={muted && t('mutedHint')}
        checked={!muted}
        onValue={(on) => onPolicy({ muted: !on })}
      />
      {!muted && (
        <>
          <RuleList watch={watch} records={records} onPolicy={onPolicy} />
          {(choosing || (isList(watch) && records.length > 0)) && (
            <Checkbox label={t('onlyRecords')} checked={choosing} onValue={toggleChoosing} />
          )}
          {choosing && (
            <CheckList
              label={t('records')}
              options={recordOptions(watch, records)}
              chosen={chosen}
              onChosen={(keys) => onPolicy({ records: keys })}
            />
          )}
          <PolicyPreview watch={watch} records={records} />
          <PolicyTiming watch={watch} onPolicy={onPolicy} />
        </>
      )}
      <ChannelChoice chosen={watch.channels} onChosen={(channels) => onChange({ ...watch, channels })} />
    </div>
  );
}
