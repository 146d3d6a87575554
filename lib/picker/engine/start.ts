import { normaliseRows } from '@/lib/check/normalise-rows';
import { extract } from '@/lib/extract/extract';
import { inferKey } from '@/lib/identity/infer-key';
import { type Row, rawOf, valuesOf } from '@/lib/model/record';
import { pickerEngine } from '@/lib/platform/picker/services';
import type { Sample, Understood } from '../protocol';

/** Gives the picker's preview the very code that a check runs. */
export function startPickerEngine(whileBusy: <Result>(work: Promise<Result>) => Promise<Result>): void {
  pickerEngine.serve({ understand: (sample) => whileBusy(understand(sample)) });
}

async function understand(sample: Sample): Promise<Understood> {
  const { url, locale, fields } = sample;
  const rows = await normaliseRows({ rows: await rowsOf(sample), baseUrl: url, locale }, fields, {}, Date.now());
  return { records: rows.map((row) => ({ values: valuesOf(row), raw: rawOf(row) })), key: inferKey(fields, rows) };
}

async function rowsOf({ url, fields, content }: Sample): Promise<Row[]> {
  if ('rows' in content) return content.rows;
  const bytes = new TextEncoder().encode(content.html);
  const payload = { url, bytes, redirected: false, contentType: 'text/html; charset=utf-8', contentLanguage: null };
  return (await extract(payload, { source: 'html', preset: content.preset, fields })).rows;
}
