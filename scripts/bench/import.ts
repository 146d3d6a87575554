import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { MINUTE } from '@/lib/model/time';
import { launchExtension } from '../support/extension';
import { loadInPage } from '../support/in-browser';
import type { Figure, Suite } from '../support/suites';
import { confirmImport, downloadWith, previewImport } from '../support/transfer';
import type * as FillStore from './screens/fill-store';

const SIZES = [10, 5000];
const HISTORY = { watches: 1000, changes: 100_000 };

const address = (index: number): string => `http://shop-${index % 50}.localhost/item/${index}`;

const formats: Record<string, (indexes: number[]) => string | Uint8Array> = {
  'watch file': (indexes) =>
    JSON.stringify({
      fieldwatch: 1,
      watches: indexes.map((index) => ({ url: address(index), fields: [{ name: 'price', selector: `#p${index}` }] })),
    }),
  'changedetection.io backup': (indexes) =>
    zipSync(
      Object.fromEntries(
        indexes.map((index) => [
          `${index}/watch.json`,
          strToU8(JSON.stringify({ url: address(index), include_filters: [`//*[@id="p${index}"]`] })),
        ]),
      ),
    ),
  urlwatch: (indexes) =>
    indexes.map((index) => `url: ${address(index)}\nfilter: css:p:contains("${index}"),html2text`).join('\n---\n'),
  CSV: (indexes) => `name,url\n${indexes.map((index) => `Item ${index},${address(index)}`).join('\n')}`,
};

async function timed(work: () => Promise<unknown>): Promise<string> {
  const start = performance.now();
  await work();
  return `${Math.round(performance.now() - start)} ms`;
}

/** Times the import screen from choosing a file to its preview, and from confirming to the stored watches. */
export const measure: Suite = async () => {
  const [extension, folder] = await Promise.all([launchExtension(), mkdtemp(join(tmpdir(), 'fieldwatch-import-'))]);
  const { dashboard, api } = extension;
  dashboard.setDefaultTimeout(5 * MINUTE);
  const path = join(folder, 'file');
  const figures: Figure[] = [];
  const wipe = async (): Promise<unknown> => api.remove((await api.watches()).map(({ id }) => id));

  async function importFrom(file: string, name: string, size: number): Promise<void> {
    await wipe();
    const preview = await timed(() => previewImport(dashboard, file));
    await dashboard.getByLabel('Import paused').check();
    const store = await timed(() => confirmImport(dashboard));
    const stored = (await api.watches()).length;
    if (stored !== size) throw new Error(`${name}: ${stored} of ${size} watches were imported`);
    figures.push({ name: `${name}, ${size} watches`, measured: `preview ${preview}, import ${store}` });
  }

  async function roundTrip(name: string, size: number): Promise<void> {
    let backup = '';
    const measured = await timed(async () => {
      backup = await downloadWith(dashboard, 'Download backup');
    });
    figures.push({ name: `Making a ${name}, ${size} watches`, measured });
    await importFrom(backup, name, size);
  }

  try {
    for (const size of SIZES) {
      for (const [name, make] of Object.entries(formats)) {
        await writeFile(path, make([...Array(size).keys()]));
        await importFrom(path, name, size);
      }
      await roundTrip('backup', size);
    }
    await wipe();
    const filler = await loadInPage<typeof FillStore>(dashboard, new URL('screens/fill-store.ts', import.meta.url));
    await filler('run', HISTORY);
    await roundTrip(`backup of ${HISTORY.changes} changes`, HISTORY.watches);
    await writeFile(path, zipSync({ 'url-watches.json': new Uint8Array(250_000_000) }, { level: 1 }));
    const measured = await timed(async () => {
      await dashboard.locator('input[type=file]').setInputFiles(path);
      await dashboard.getByText('more than 200 MB').waitFor();
    });
    return [...figures, { name: 'Refusing a zip that unpacks to 250 MB', measured }];
  } finally {
    await Promise.all([extension.close(), rm(folder, { recursive: true })]);
  }
};
