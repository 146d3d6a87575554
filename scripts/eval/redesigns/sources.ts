import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Recipe } from '@/lib/model/watch';
import type { BrowserModule } from '../../support/in-browser';
import { readGzip } from '../../support/suites';
import type * as InPage from './in-page';
import type { Snapshot } from './replay';
import type { Trial } from './trial';

export type Lab = BrowserModule<typeof InPage>;

export interface History extends Recipe {
  name: string;
  kind: string;
  snapshots: Snapshot[];
  redesigns?: { before?: Recipe }[];
}

const readJson = async <Content>(...path: string[]): Promise<Content> =>
  JSON.parse(await readFile(join(...path), 'utf8'));
const readPage = async (...path: string[]): Promise<string> => (await readGzip(`${join(...path)}.gz`)).toString();

export async function readHistories(data: string): Promise<History[]> {
  const histories: History[] = [];
  for (const name of await readdir(join(data, 'histories'))) {
    const history = await readJson<History>(data, 'histories', name, 'series.json');
    if (history.kind !== 'html') continue;
    for (const snapshot of history.snapshots) snapshot.html = await readPage(data, 'histories', name, snapshot.file);
    histories.push(history);
  }
  return histories;
}

export async function realPairTrials(lab: Lab, data: string, seed: number): Promise<Trial[]> {
  const trials: Trial[] = [];
  for (const name of await readdir(join(data, 'redesigns'))) {
    const page = (file: string): Promise<string> => readFile(join(data, 'redesigns', name, file), 'utf8');
    const pairs = await readJson<{ old: string; new: string }[]>(data, 'redesigns', name, 'targets.json');
    trials.push(...from(name, await lab.call('realPair', await page('old.html'), await page('new.html'), pairs, seed)));
  }
  return trials;
}

export async function fieldTrials(lab: Lab, data: string, seed: number): Promise<Trial[]> {
  const products = await readJson<Record<string, { price?: string[]; sku?: string[] }>>(data, 'products', 'truth.json');
  const trials: Trial[] = [];
  for (const [index, [name, { price = [], sku = [] }]] of Object.entries(products).entries()) {
    const html = await readPage(data, 'products', `${name}.html`);
    const values = [...price.slice(0, 1), ...sku.slice(0, 1)];
    trials.push(...from(name, await lab.call('mutatedFields', html, values, seed * 1000 + index)));
  }
  return trials;
}

export async function listTrials(lab: Lab, data: string, histories: History[], seed: number): Promise<Trial[]> {
  const trials: Trial[] = [];
  for (const [index, { name, item = '', fields, snapshots }] of histories.entries()) {
    const selectors = fields.filter((field) => !field.attribute).map((field) => field.selector);
    const html = snapshots[0]?.html ?? '';
    trials.push(...from(name, await lab.call('mutatedList', html, item, selectors, seed * 1000 + index, 5)));
  }
  const lists = await readJson<Record<string, string[][]>>(data, 'lists', 'truth.json');
  for (const [index, [name, records]] of Object.entries(lists).entries()) {
    // Records that span several elements have no item selector.
    if (records.some((paths) => paths.length !== 1)) continue;
    const html = await readPage(data, 'lists', `${name}.html`);
    const item = `xpath:${records.join(' | ')}`;
    trials.push(...from(name, await lab.call('mutatedList', html, item, null, seed * 1000 + index, 2)));
  }
  return trials;
}

function from(page: string, trials: Trial[]): Trial[] {
  return trials.map((trial) => ({ ...trial, about: `${page}: ${trial.about}` }));
}
