import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { FieldInput } from '@/lib/model/field';
import { readGzip } from './suites';

export type Labelled = Record<string, string | null>;

export interface Selectors {
  item: string;
  fields: FieldInput[];
}

export interface Snapshot {
  file: string;
  broken: boolean;
  records: Labelled[];
  body: Buffer;
}

/** Successive real versions of one page, with the records that each holds. */
export interface History extends Selectors {
  name: string;
  kind: 'html' | 'json';
  contentType: string;
  key: string[];
  redesigns?: { file: string; before?: Selectors }[];
  snapshots: Snapshot[];
}

export async function readHistories(data: string): Promise<History[]> {
  const root = join(data, 'histories');
  return Promise.all(
    (await readdir(root)).map(async (name) => {
      const history: History = JSON.parse(await readFile(join(root, name, 'series.json'), 'utf8'));
      for (const snapshot of history.snapshots) snapshot.body = await readGzip(join(root, name, `${snapshot.file}.gz`));
      if (history.kind === 'json') for (const field of history.fields) field.selector = `$.${field.selector}`;
      return history;
    }),
  );
}
