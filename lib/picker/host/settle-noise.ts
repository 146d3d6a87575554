import { t } from '@/lib/i18n/picker-launch';
import type { Preview } from '@/lib/model/preview';
import type { Watch } from '@/lib/model/watch';
import { withEngine } from '@/lib/platform/engine-service';
import { pickerEngine } from '@/lib/platform/picker/services';

type Found = Extract<Preview, { ok: true }>;

/** Untracks the fields that change by themselves, but for those that the user clicked or has `settled` before. */
export function withoutNoise(
  watch: Watch,
  found: Found,
  settled: Set<string>,
): { watch: Watch; noisy: Found['noisy'] } {
  const noisy = found.noisy.filter(({ field: name }) =>
    watch.fields.some((field) => field.name === name && field.tracked && !field.clicked && !settled.has(name)),
  );
  const fields = watch.fields.map((field) =>
    noisy.some(({ field: name }) => name === field.name) ? { ...field, tracked: false } : field,
  );
  return { watch: { ...watch, fields }, noisy };
}

/** A link that carries a token would be inferred as the key, and then every row would be new at every check. */
export async function withSteadyKey(watch: Watch, { key, noisy, records }: Found): Promise<Watch> {
  const isNoisy = (name: string): boolean => noisy.some(({ field }) => field === name);
  const unsteady = key.find(isNoisy);
  if (unsteady === undefined) return watch;
  const fields = watch.fields.filter(({ name }) => !isNoisy(name));
  const sample = {
    url: watch.url,
    locale: watch.locale ?? '',
    fields,
    content: { rows: records.map(({ raw }) => raw) },
  };
  const steady = watch.key ? undefined : (await withEngine(() => pickerEngine.call('understand', sample))).key;
  if (!steady) throw new Error(t('unsteadyKey', { name: unsteady }));
  return { ...watch, key: steady };
}
