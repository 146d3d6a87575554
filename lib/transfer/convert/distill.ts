import { t } from '@/lib/i18n/conversion';
import type { FieldInput } from '@/lib/model/field';
import { isObject } from '@/lib/model/json';
import type { WatchInput } from '@/lib/model/watch';
import { z } from '@/lib/model/zod';
import type { Draft } from '../draft';
import { convertEntries, type Note, withDistinctNames } from './entries';
import { looseNumber, looseText, nestedJson, unset } from './loose';
import { convertPattern } from './patterns';
import { waitSteps } from './request';
import { convertEach, convertExclusions, type ForeignSelector } from './selectors';
import { sourceOf, wholeOf } from './whole-page';

const ACTIVE = 40;

const partSchema = z.object({
  type: z.string(),
  expr: z.string(),
  fields: unset(z.array(z.object({ type: looseText, name: z.string() }))),
});
const frameSchema = z.object({
  index: looseNumber,
  includes: unset(z.array(partSchema)),
  excludes: unset(z.array(partSchema)),
});
const monitorSchema = z.object({
  name: looseText,
  uri: looseText,
  state: looseNumber,
  tags: unset(z.array(z.union([z.string(), z.object({ name: z.string() }).transform(({ name }) => name)]))),
  rule: z.unknown().optional(),
  macro: z.unknown().optional(),
  schedule: unset(nestedJson(z.object({ type: z.string(), params: unset(z.record(z.string(), z.unknown())) }))),
  config: unset(
    nestedJson(
      z.object({
        selections: unset(
          z.array(z.object({ dynamic: unset(z.boolean()), delay: looseNumber, frames: z.array(frameSchema) })),
        ),
        regexp: unset(z.union([z.string(), z.object({ expr: looseText, flags: looseText })])),
        dataAttr: looseText,
      }),
    ),
  ),
});

type Monitor = z.output<typeof monitorSchema>;
type Part = z.output<typeof partSchema>;

export function isDistillExport(file: unknown): file is { data: unknown[] } {
  if (!isObject(file) || !Array.isArray(file.data)) return false;
  return 'client' in file || file.data.some((monitor) => isObject(monitor) && 'uri' in monitor);
}

export function readDistill({ data }: { data: unknown[] }): Draft {
  return convertEntries(
    data.map((entry) => ({
      name: isObject(entry) && (entry.name || entry.uri),
      convert: (note) => convertMonitor(monitorSchema.parse(entry), note),
    })),
  );
}

function convertMonitor(monitor: Monitor, note: Note): WatchInput {
  const { name, uri: url = '', config, state = ACTIVE, tags } = monitor;
  if (!config) throw new Error(t('noConfig'));
  if (state !== ACTIVE) note(t('notActive'));
  if (monitor.rule) note(t('conditions'));
  if (monitor.macro) note(t('scriptLeftOut'));
  const common = { name, url, tags: tags?.filter(Boolean), paused: state !== ACTIVE, ...scheduleOf(monitor, note) };
  if (!config.selections && sourceOf(url) !== 'html') return { ...common, ...wholeOf(sourceOf(url)) };

  if (config.dataAttr && config.dataAttr !== 'text') note(t('sourceView'));
  const { expr, flags = '' } = typeof config.regexp === 'string' ? { expr: config.regexp } : (config.regexp ?? {});
  // Distill keeps whole matches, where a field keeps the first group.
  const pattern = expr && convertPattern(`(${expr})`, flags, note);
  const selections = config.selections ?? [];
  const fields = fieldsOf(
    selections.flatMap(({ frames }) => frames),
    note,
  ).map((field) => (pattern ? { ...field, pattern } : field));
  const dynamic = selections.find((selection) => selection.dynamic);
  return { ...common, fields, render: dynamic && { steps: waitSteps(dynamic.delay) } };
}

function fieldsOf(frames: z.output<typeof frameSchema>[], note: Note): FieldInput[] {
  let refusal = t('noSelection');
  const runnable = (parts: Part[] = []): (Part & ForeignSelector)[] =>
    parts.flatMap((part) => {
      if (part.type === 'css' || part.type === 'xpath') return { ...part, language: part.type, text: part.expr };
      refusal = t('script');
      note(t('scriptLeftOut'));
      return [];
    });

  const fields = frames.flatMap(({ index = 0, includes, excludes }) => {
    if (index !== 0) {
      if (includes?.length) {
        refusal = t('onlyFrames');
        note(t('frame'));
      }
      return [];
    }
    const exclude = convertExclusions(runnable(excludes), note);
    return convertEach(runnable(includes), note).flatMap((part) =>
      (part.fields?.length ? part.fields : [{ type: 'text', name: 'text' }]).map(({ type, name }) => ({
        ...(type === 'attribute' ? { name, attribute: name } : { name: t('textField') }),
        selector: part.selector,
        all: true,
        exclude,
      })),
    );
  });
  if (fields.length === 0) throw new Error(refusal);
  return withDistinctNames(fields);
}

function scheduleOf({ schedule }: Monitor, note: Note): Pick<WatchInput, 'everySeconds' | 'cron'> {
  if (!schedule) return {};
  const { interval, min, max, expr } = schedule.params ?? {};
  const everySeconds = Math.round(Number(interval ?? (Number(min) + Number(max)) / 2));
  if (everySeconds > 0) return { everySeconds };
  if (schedule.type === 'CRON' && typeof expr === 'string') return { cron: expr };
  note(t('schedule', { type: schedule.type }));
  return {};
}
