import { t } from '@/lib/i18n/conversion';
import type { Rule } from '@/lib/model/alert-policy';
import type { RenderStep } from '@/lib/model/render';
import type { WatchInput } from '@/lib/model/watch';
import type { Timing, WatchEntry } from './changedetection-schema';
import type { Note } from './entries';
import { convertTextOrPattern } from './patterns';
import { waitSteps } from './request';

const UNIT_SECONDS: Record<string, number> = { weeks: 604_800, days: 86_400, hours: 3600, minutes: 60, seconds: 1 };
const WEEKDAYS = ['sunday', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday'];
const DAY_MINUTES = 24 * 60;

export function intervalOf({ time_between_check: parts = {}, minutes_between_check = 0 }: Timing): number | undefined {
  const seconds = Object.entries(UNIT_SECONDS).reduce((sum, [unit, size]) => sum + size * (parts[unit] ?? 0), 0);
  return seconds || minutes_between_check * 60 || undefined;
}

export function activeHoursOf(
  limit: Timing['time_schedule_limit'],
  note: Note,
): Pick<WatchInput, 'activeHours' | 'timeZone'> {
  if (!limit?.enabled) return {};
  const windows = WEEKDAYS.flatMap((name, day) => {
    const { enabled, start_time = '00:00', duration } = limit[name] ?? {};
    const [hour = 0, minute = 0] = start_time.split(':').map(Number);
    const start = hour * 60 + minute;
    const length = Math.min(DAY_MINUTES, (duration?.hours ?? 0) * 60 + (duration?.minutes ?? 0));
    return enabled ? { day, from: clockTime(start), to: clockTime(start + length) } : [];
  });
  const [first] = windows;
  if (!first || windows.some(({ from, to }) => from !== first.from || to !== first.to)) {
    note(t('activeHours'));
    return {};
  }
  const days = windows.map(({ day }) => day);
  return { activeHours: { from: first.from, to: first.to, days }, timeZone: limit.timezone };
}

function clockTime(minutes: number): string {
  return [Math.floor(minutes / 60) % 24, minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

export function renderOf(entry: WatchEntry, backend: string | undefined, note: Note): WatchInput['render'] {
  if (entry.webdriver_js_execute_code) note(t('scriptLeftOut'));
  if (entry.proxy && entry.proxy !== 'no-proxy') note(t('option', { option: 'proxy' }));
  if (!backend || backend === 'html_requests') return undefined;
  const steps = (entry.browser_steps ?? []).flatMap(({ operation, selector, optional_value }): RenderStep[] => {
    if (!operation || operation === 'Choose one' || operation === 'Goto site') return [];
    if (operation === 'Scroll down') return [{ action: 'scroll', times: 1 }];
    if (operation === 'Wait for seconds') return waitSteps(Number(optional_value));
    if (/^Click element( if exists)?$/.test(operation) && selector) {
      const optional = operation.endsWith('exists') || undefined;
      return [{ action: 'click', selector: selector.startsWith('/') ? `xpath:${selector}` : selector, optional }];
    }
    note(operation === 'Execute JS' ? t('scriptLeftOut') : t('step', { step: operation }));
    return [];
  });
  return { steps: [...steps, ...waitSteps(entry.webdriver_delay)] };
}

/** `field` holds the watched text, when one field does. */
export function alertsOf(entry: WatchEntry, field: string | undefined, note: Note): WatchInput['alerts'] {
  const { trigger_text: triggers, text_should_not_be_present: blockers } = entry;
  const rules: Rule[] = [];
  const isPlain = (text: string): boolean => !/^\/.+\/\w*$/.test(text);
  if (field) {
    const text = triggers.every(isPlain) && triggers.length === 1 ? triggers[0] : undefined;
    const patterns = triggers.map((trigger) => convertTextOrPattern(trigger, note));
    if (text) rules.push({ when: 'contains', field, text });
    else if (patterns.length > 0 && patterns.every(Boolean))
      rules.push({ when: 'matches', field, text: patterns.join('|') });
    rules.push(...blockers.filter(isPlain).map((text): Rule => ({ when: 'lacks', field, text })));
  }
  const losesConditions =
    rules.length < Math.min(1, triggers.length) + blockers.length ||
    entry.conditions?.some(({ operator }) => operator && operator !== 'None') ||
    [entry.filter_text_added, entry.filter_text_removed, entry.filter_text_replaced].includes(false);
  if (losesConditions) note(t('conditions'));
  for (const option of ['check_unique_lines', 'sort_text_alphabetically'] as const) {
    if (entry[option]) note(t('option', { option }));
  }
  const policy = { ...(entry.notification_muted && { muted: true }), ...(rules.length > 0 && { rules }) };
  return Object.keys(policy).length > 0 ? policy : undefined;
}
