import type { VNode } from 'preact';
import { Card } from '@/components/ui/card';
import { Checkbox, Switch } from '@/components/ui/choice';
import { TextInput } from '@/components/ui/inputs';
import { toggled } from '@/components/ui/toggled';
import { WEEKDAYS, weekdayName } from '@/components/ui/weekdays';
import { t } from '@/lib/i18n/screens/editor';
import type { Watch } from '@/lib/model/watch';
import { Fold } from './fold';
import { type Form, orUnset } from './form';
import { DurationInput } from './inputs';

export function ScheduleSection({ watch, change, errorAt }: Form): VNode {
  const { activeHours: hours } = watch;
  const days = hours?.days ?? WEEKDAYS;
  const editHours = (edits: Partial<Watch['activeHours']>): void =>
    change({ activeHours: hours && { ...hours, ...edits } });
  return (
    <Card title={t('schedule')}>
      <div class="columns">
        <DurationInput
          label={t('every')}
          hint={watch.cron && t('cronInstead')}
          value={watch.everySeconds}
          error={errorAt('everySeconds')}
          onValue={(everySeconds) => change({ everySeconds })}
        />
        <div class="beside-input">
          <Switch
            label={t('paused')}
            hint={t('pausedHint')}
            checked={watch.paused}
            onValue={(paused) => change({ paused })}
          />
        </div>
      </div>
      <Fold title={t('certainTimes')} inUse={hours || watch.cron}>
        <Checkbox
          label={t('activeHours')}
          checked={hours !== undefined}
          onValue={(on) => change({ activeHours: on ? { from: '08:00', to: '18:00' } : undefined })}
        />
        {hours && (
          <>
            <div class="columns">
              {(['from', 'to'] as const).map((end) => (
                <TextInput
                  key={end}
                  type="time"
                  label={t(end)}
                  value={hours[end]}
                  error={errorAt('activeHours', end)}
                  onValue={(time) => editHours({ [end]: time })}
                />
              ))}
            </div>
            <fieldset>
              <legend>{t('onDays')}</legend>
              <div class="row choices">
                {WEEKDAYS.map((day) => (
                  <Checkbox
                    key={day}
                    label={weekdayName(day, 'short')}
                    checked={days.includes(day)}
                    disabled={days.length === 1 && days.includes(day)}
                    onValue={(on) => editHours({ days: toggled(days, day, on) })}
                  />
                ))}
              </div>
            </fieldset>
          </>
        )}
        <div class="columns">
          <TextInput
            label={t('cron')}
            hint={t('cronHint')}
            mono
            value={watch.cron}
            error={errorAt('cron')}
            onValue={(cron) => change({ cron: orUnset(cron) })}
          />
          <TextInput
            label={t('timeZone')}
            placeholder={new Intl.DateTimeFormat().resolvedOptions().timeZone}
            value={watch.timeZone}
            error={errorAt('timeZone')}
            onValue={(timeZone) => change({ timeZone: orUnset(timeZone) })}
          />
        </div>
      </Fold>
    </Card>
  );
}
