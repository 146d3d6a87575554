import { parseAllDocuments } from 'yaml';
import { t } from '@/lib/i18n/conversion';
import { isObject } from '@/lib/model/json';
import { limits } from '@/lib/model/limits';
import type { WatchInput } from '@/lib/model/watch';
import { z } from '@/lib/model/zod';
import type { Draft } from '../draft';
import { convertEntries, type ForeignEntry, type Note } from './entries';
import { looseHeaders, looseList, looseNumber, looseText, unset } from './loose';
import { convertRequest } from './request';
import { convertFilters } from './urlwatch-filters';

const jobSchema = z.looseObject({
  name: looseText,
  kind: looseText,
  url: looseText,
  navigate: looseText,
  command: looseText,
  enabled: looseText,
  tags: looseList,
  method: looseText,
  data: unset(z.union([z.string(), z.record(z.string(), z.unknown())])),
  data_as_json: unset(z.boolean()),
  headers: looseHeaders,
  cookies: looseHeaders,
  encoding: looseText,
  timeout: looseNumber,
  use_browser: looseText,
  wait_for: looseText,
  wait_for_selector: looseText,
  filter: z.unknown().optional(),
  filters: z.unknown().optional(),
});

type Job = z.output<typeof jobSchema>;

/** Options for what Fieldwatch does in any case: retrying, bypassing caches and waiting for a page to settle. */
const BUILT_IN = /^(max_tries|wait_until|ignore_(cached|.*errors?.*|too_many_redirects|incomplete_reads))$/;

const isOff = (word: string): boolean => /^(false|no|off)$/i.test(word);

export function isUrlwatchFile(text: string): boolean {
  return /^(- +| *)["']?(url|navigate|command)["']? *:( |$)/m.test(text);
}

export function readUrlwatch(text: string): Draft {
  const entries = parseAllDocuments(text, { merge: true, uniqueKeys: false }).flatMap((document): ForeignEntry[] => {
    try {
      if (document.errors[0]) throw document.errors[0];
      return [document.toJS() ?? []].flat().map((job: unknown) => ({
        name: isObject(job) && String(job.name ?? job.url ?? job.navigate ?? job.command ?? ''),
        convert: (note) => convertJob(jobSchema.parse(job), note),
      }));
    } catch (error) {
      const convert = (): never => {
        throw new SyntaxError((error as Error).message.split(':\n')[0]);
      };
      return [{ name: /^name: *(.+)/m.exec(text.slice(document.range[0], document.range[1]))?.[1], convert }];
    }
  });
  return convertEntries(entries);
}

function convertJob(job: Job, note: Note): WatchInput {
  if (job.command !== undefined) throw new Error(t('command'));
  if (job.kind && job.kind !== 'url' && job.kind !== 'browser') throw new Error(t('plugIn', { kind: job.kind }));
  for (const option of Object.keys(job)) {
    if (!(option in jobSchema.shape || BUILT_IN.test(option))) note(t('option', { option }));
  }
  const url = job.navigate ?? job.url ?? '';
  const selector = job.wait_for ?? job.wait_for_selector;
  const inBrowser = job.navigate !== undefined || !isOff(job.use_browser ?? 'no');
  return {
    name: job.name,
    url,
    tags: job.tags,
    paused: isOff(job.enabled ?? 'yes'),
    charset: job.encoding,
    request: requestOf(job),
    render: inBrowser ? { steps: selector ? [{ action: 'wait', selector }] : [] } : undefined,
    ...convertFilters(job.filters ?? job.filter, url, note),
  };
}

function requestOf({ method, data, data_as_json, headers: given, cookies, timeout }: Job): WatchInput['request'] {
  const headers = { ...given };
  const pairs = Object.entries(cookies ?? {}).map((pair) => pair.join('='));
  if (pairs.length > 0) headers.Cookie = pairs.join('; ');
  if (data !== undefined && !Object.keys(headers).some((name) => name.toLowerCase() === 'content-type')) {
    headers['Content-Type'] = data_as_json ? 'application/json' : 'application/x-www-form-urlencoded';
  }
  const body = isObject(data) ? (data_as_json ? JSON.stringify(data) : formOf(data)) : data;
  const request = convertRequest({ method: method ?? (data === undefined ? 'GET' : 'POST'), body, headers });
  const isShorter = timeout !== undefined && timeout >= 1 && timeout < limits.requestSeconds;
  return isShorter ? { ...request, timeoutSeconds: timeout } : request;
}

function formOf(data: Record<string, unknown>): string {
  const pairs = Object.entries(data).flatMap(([name, value]) => [value].flat().map((one) => [name, String(one)]));
  return new URLSearchParams(pairs).toString();
}
