import { z } from '@/lib/model/zod';
import { looseHeaders, looseList, looseNumber, looseText, nestedJson, unset } from './loose';

const flag = unset(z.coerce.boolean());

const daySchema = z.object({
  enabled: flag,
  start_time: looseText,
  duration: unset(z.object({ hours: looseNumber, minutes: looseNumber })),
});

const timingSchema = z.object({
  time_between_check: unset(z.record(z.string(), looseNumber)),
  minutes_between_check: looseNumber,
  time_schedule_limit: unset(z.object({ enabled: flag, timezone: looseText }).catchall(daySchema)),
});

/** Tags have the same properties as watches. */
export const watchEntrySchema = nestedJson(
  timingSchema.extend({
    url: looseText,
    title: looseText,
    page_title: looseText,
    paused: flag,
    tag: looseText,
    tags: looseList,
    content_type: looseText,
    processor: looseText,
    css_filter: looseText,
    include_filters: looseList,
    subtractive_selectors: looseList,
    ignore_text: looseList,
    extract_text: looseList,
    trigger_text: looseList,
    text_should_not_be_present: looseList,
    conditions: unset(z.array(z.object({ operator: looseText }))),
    filter_text_added: flag,
    filter_text_removed: flag,
    filter_text_replaced: flag,
    check_unique_lines: flag,
    sort_text_alphabetically: flag,
    time_between_check_use_default: flag,
    method: looseText,
    body: looseText,
    headers: looseHeaders,
    proxy: looseText,
    fetch_backend: looseText,
    webdriver_delay: looseNumber,
    webdriver_js_execute_code: looseText,
    browser_steps: unset(z.array(z.object({ operation: looseText, selector: looseText, optional_value: looseText }))),
    notification_muted: flag,
    notification_urls: looseList,
  }),
);

const applicationSchema = z.object({
  fetch_backend: looseText,
  global_ignore_text: looseList,
  global_subtractive_selectors: looseList,
  notification_urls: looseList,
  tags: unset(z.record(z.string(), z.unknown())),
});

const noSettings = { requests: timingSchema.parse({}), application: applicationSchema.parse({}) };

/** The watches are worth having even when the global settings cannot be read. */
export const settingsSchema = z
  .object({
    requests: timingSchema.catch(noSettings.requests),
    application: applicationSchema.catch(noSettings.application),
  })
  .catch(noSettings);

export type WatchEntry = z.output<typeof watchEntrySchema>;
export type Timing = z.output<typeof timingSchema>;
export type Settings = z.output<typeof settingsSchema>;
