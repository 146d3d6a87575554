import type { VNode } from 'preact';
import { toggled } from '@/components/ui/toggled';
import { nameOf } from '@/lib/alerts/channels/name';
import { needsSetUp } from '@/lib/alerts/channels/secrets';
import { describeDuration } from '@/lib/alerts/rules/wording';
import { fieldLabel } from '@/lib/format/value';
import { t } from '@/lib/i18n/screens/policy';
import type { AlertPolicy } from '@/lib/model/alert-policy';
import { DAY, HOUR, MINUTE, SECOND, WEEK } from '@/lib/model/time';
import type { Watch } from '@/lib/model/watch';
import { readChannels } from '@/lib/store/alerts/channels';
import { Checkbox } from '../ui/choice';
import { Select } from '../ui/inputs';
import { useStored } from '../ui/use-stored';
import { CheckList } from './check-list';

const COOLDOWNS = [0, 15 * MINUTE, HOUR, 6 * HOUR, DAY, WEEK].map((length) => length / SECOND);

export function PolicyTiming({ watch, onPolicy }: { watch: Watch; onPolicy: (part: AlertPolicy) => void }): VNode {
  const { digest, instantFields = [], cooldownSeconds = 0, urgent = false } = watch.alerts ?? {};
  const tracked = watch.fields.filter((field) => field.tracked);
  return (
    <>
      <div class="columns">
        <Select
          label={t('pace')}
          value={digest}
          options={([undefined, 'hour', 'day', 'week'] as const).map((value) => ({
            value,
            label: t(value ?? 'instant'),
          }))}
          onValue={(period) => onPolicy({ digest: period })}
        />
        <Select
          label={t('cooldown')}
          hint={cooldownSeconds > 0 && t('cooldownHint')}
          value={cooldownSeconds}
          options={[...new Set([...COOLDOWNS, cooldownSeconds])].map((value) => ({
            value,
            label: value ? t('cooldownOf', { duration: describeDuration(value) }) : t('noCooldown'),
          }))}
          onValue={(seconds) => onPolicy({ cooldownSeconds: seconds || undefined })}
        />
      </div>
      {digest && tracked.length > 1 && (
        <CheckList
          label={t('instantFields')}
          options={tracked.map(({ name }) => ({ value: name, label: fieldLabel(name) }))}
          chosen={instantFields}
          onChosen={(names) => onPolicy({ instantFields: names })}
        />
      )}
      <Checkbox label={t('urgent')} checked={urgent} onValue={(on) => onPolicy({ urgent: on || undefined })} />
    </>
  );
}

export function ChannelChoice({ chosen, onChosen }: { chosen: string[]; onChosen: (ids: string[]) => void }): VNode {
  const { data: channels } = useStored(readChannels, []);
  return (
    <fieldset class="stack-tight">
      <legend>{t('channels')}</legend>
      {channels?.map((channel) => (
        <Checkbox
          key={channel.id}
          label={nameOf(channel)}
          hint={needsSetUp(channel) && t('needsSetUp')}
          checked={chosen.includes(channel.id)}
          onValue={(on) => onChosen(toggled(chosen, channel.id, on))}
        />
      ))}
      <p class="small muted">
        {channels?.length === 0 && `${t('noChannels')} `}
        {/* In a new tab, so that the unsaved watch stays as it is. */}
        <a href="#/channels" target="_blank" rel="noreferrer">
          {t('addChannel')}
        </a>
      </p>
    </fieldset>
  );
}
