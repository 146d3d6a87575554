import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { WEEKDAYS, weekdayName } from '@/components/ui/weekdays';
import { nameOf } from '@/lib/alerts/channels/name';
import { showPopup } from '@/lib/alerts/desktop';
import { testAlert } from '@/lib/alerts/message/compose';
import { defaultDigest } from '@/lib/alerts/timing';
import { saveAlertPreferences } from '@/lib/client/settings';
import { t } from '@/lib/i18n/screens/alert-settings';
import type { AlertPreferences } from '@/lib/model/alert-policy';
import type { Channel } from '@/lib/model/channel';
import { canSilenceNotifications } from '@/lib/platform/notifications';
import { readChannels } from '@/lib/store/alerts/channels';
import { readSettings } from '@/lib/store/settings';
import { ActionButton } from '../ui/action-button';
import { Card } from '../ui/card';
import { Switch } from '../ui/choice';
import { Select, TextInput } from '../ui/inputs';
import { toast, toastError } from '../ui/toast';
import { useStored } from '../ui/use-stored';

const NIGHT = { from: '22:00', to: '07:00' };

const weekdays = WEEKDAYS.map((value) => ({ value, label: weekdayName(value, 'long') }));

function zonesWith(chosen: string | undefined): { value: string | undefined; label: string }[] {
  const zones = new Set([...Intl.supportedValuesOf('timeZone'), chosen ?? 'UTC']);
  return [
    { value: undefined, label: t('ownZone', { zone: Intl.DateTimeFormat().resolvedOptions().timeZone }) },
    ...[...zones].map((value) => ({ value, label: value.replaceAll('_', ' ') })),
  ];
}

/** A time that is half typed is shown, but not passed on. */
function ClockInput({
  label,
  value,
  onValue,
}: {
  label: string;
  value: string;
  onValue: (time: string) => void;
}): VNode {
  const [blank, setBlank] = useState(false);
  const take = (time: string): void => {
    setBlank(!time);
    if (time) onValue(time);
  };
  return (
    <TextInput type="time" label={label} value={blank ? '' : value} onValue={take} onBlur={() => setBlank(false)} />
  );
}

function Form({ stored, channels }: { stored: AlertPreferences; channels: Channel[] }): VNode {
  const [preferences, setPreferences] = useState(stored);
  const { desktop = true, sound = false, quietHours, timeZone, noticeChannel } = preferences;
  const { digestTime = defaultDigest.time, digestDay = defaultDigest.day } = preferences;
  const set = (part: AlertPreferences): void => {
    setPreferences({ ...preferences, ...part });
    saveAlertPreferences({ ...preferences, ...part }).catch(toastError);
  };
  const test = async (): Promise<void> => {
    await showPopup({ alert: () => testAlert(Date.now()), route: ['settings'], subject: crypto.randomUUID() }, sound);
    toast(t('testShown'));
  };
  return (
    <>
      <div class="row">
        <div class="grow">
          <Switch label={t('desktop')} checked={desktop} onValue={(on) => set({ desktop: on })} />
        </div>
        {desktop && (
          <ActionButton small action={test}>
            {t('test')}
          </ActionButton>
        )}
      </div>
      {canSilenceNotifications && (
        <Switch label={t('sound')} disabled={!desktop} checked={sound} onValue={(on) => set({ sound: on })} />
      )}
      <Switch
        label={t('quiet')}
        hint={t('quietHint')}
        checked={!!quietHours}
        onValue={(on) => set({ quietHours: on ? NIGHT : undefined })}
      />
      {quietHours && (
        <div class="columns">
          <ClockInput
            label={t('from')}
            value={quietHours.from}
            onValue={(from) => set({ quietHours: { ...quietHours, from } })}
          />
          <ClockInput
            label={t('to')}
            value={quietHours.to}
            onValue={(to) => set({ quietHours: { ...quietHours, to } })}
          />
        </div>
      )}
      <div class="columns">
        <ClockInput label={t('digestTime')} value={digestTime} onValue={(time) => set({ digestTime: time })} />
        <Select<number>
          label={t('digestDay')}
          value={digestDay}
          options={weekdays}
          onValue={(day) => set({ digestDay: day })}
        />
        <Select
          label={t('timeZone')}
          value={timeZone}
          options={zonesWith(timeZone)}
          onValue={(zone) => set({ timeZone: zone })}
        />
      </div>
      {channels.length > 0 && (
        <Select
          label={t('noticeChannel')}
          value={channels.find(({ id }) => id === noticeChannel)?.id}
          options={[
            { value: undefined, label: t('ownChannels') },
            ...channels.map((channel) => ({ value: channel.id, label: t('onlyChannel', { name: nameOf(channel) }) })),
          ]}
          onValue={(id) => set({ noticeChannel: id })}
        />
      )}
    </>
  );
}

/** A card for the settings page. Each change is saved as it is made. */
export function AlertSettings(): VNode {
  const { data } = useStored(() => Promise.all([readSettings(), readChannels()]), []);
  return (
    <Card title={t('title')} description={t('description')}>
      {data && <Form stored={data[0].alerts} channels={data[1]} />}
    </Card>
  );
}
