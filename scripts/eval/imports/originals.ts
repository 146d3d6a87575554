import { readFile } from 'node:fs/promises';
import { strFromU8, unzipSync } from 'fflate';
import { parseAllDocuments } from 'yaml';

export interface Step {
  kind: string;
  argument: string;
}

/** A web watch as its own program holds it, read without any of the importer's code. */
export interface Original {
  url: string;
  contentType?: string;
  /** Applied one after another. */
  steps: Step[];
}

export async function originalsIn(path: string): Promise<Original[]> {
  const bytes = await readFile(path);
  if (path.endsWith('.yaml')) return urlwatchJobs(bytes.toString());
  const file = JSON.parse(
    strFromU8(path.endsWith('.zip') ? (unzipSync(bytes)['url-watches.json'] as Uint8Array) : bytes),
  );
  return file.watching
    ? Object.values<Changedetection>(file.watching).map(changedetectionWatch)
    : file.data.map(distillMonitor);
}

function stepOf(text: string): Step {
  const [kind = '', argument = ''] = text.split(/:(.*)/s);
  return { kind, argument };
}

function urlwatchJobs(yaml: string): Original[] {
  const jobs = parseAllDocuments(yaml).map((document) => document.toJS());
  return jobs
    .filter((job) => job?.url)
    .map(({ url, filter = [] }) => {
      const items: (string | object)[] = typeof filter === 'string' ? filter.split(',') : filter;
      const texts = items.map((item) => (typeof item === 'string' ? item : Object.entries(item).flat().join(':')));
      return { url, steps: texts.map(stepOf) };
    });
}

interface Changedetection {
  url: string;
  content_type?: string;
  css_filter?: string;
  include_filters?: string[];
}

function changedetectionWatch({ url, content_type, css_filter, include_filters }: Changedetection): Original {
  const steps = (include_filters ?? (css_filter ? [css_filter] : [])).map((filter) =>
    /^(jq|json|xpath):/.test(filter)
      ? stepOf(filter)
      : { kind: filter.startsWith('/') ? 'xpath' : 'css', argument: filter },
  );
  return { url, contentType: content_type, steps };
}

function distillMonitor({ uri, config }: { uri: string; config: string }): Original {
  const includes: { type: string; expr: string }[] = JSON.parse(config).selections[0].frames[0].includes;
  return { url: uri, steps: includes.map(({ type, expr }) => ({ kind: type, argument: expr })) };
}
