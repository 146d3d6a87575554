import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Watch } from '@/lib/model/watch';
import { type Extension, launchExtension } from '../support/extension';
import { share } from '../support/share';
import { type Site, startSite } from '../support/site';
import type { Figure, Suite } from '../support/suites';
import { confirmImport, previewImport } from '../support/transfer';
import { originalsIn } from './imports/originals';
import { markersIn, type Witness, witnessFor } from './imports/witness';

/** Imports through the screen, paused, since the files name real sites. Leaves the profile empty. */
async function importedFrom({ dashboard, api }: Extension, path: string): Promise<Watch[]> {
  await previewImport(dashboard, path);
  await dashboard.getByLabel('Import paused').check();
  await confirmImport(dashboard);
  const { watches } = await api.export();
  await api.remove(watches.map(({ id }) => id));
  return watches;
}

/** Why the imported watch does not read what the original's own filters select, if it does not. */
async function faultOf(
  witness: Witness | undefined,
  watch: Watch | undefined,
  { api }: Extension,
  site: Site,
): Promise<string | undefined> {
  if (!watch || !witness) return 'not imported';
  if (witness.selected.length === 0) return 'no page could be made for its selector';
  site.set(`/${watch.id}`, { headers: { 'content-type': witness.contentType }, body: witness.body });
  await api.import({
    fieldwatch: 1,
    settings: { hostGapMs: 0 },
    watches: [{ ...watch, url: site.url(`/${watch.id}`) }],
  });
  const [result] = await api.check([watch.id]);
  const read = markersIn(JSON.stringify((await api.records(watch.id)).map(({ values }) => values)));
  await api.remove([watch.id]);
  return read.join() === witness.selected.join() ? undefined : (result?.reason ?? 'read other text');
}

export const measure: Suite = async (data) => {
  const folder = join(data, 'imports');
  const [site, extension] = await Promise.all([startSite(), launchExtension()]);
  const figures: Figure[] = [];
  const equivalent: boolean[] = [];
  try {
    const blank = await extension.context.newPage();
    await extension.dashboard.bringToFront();
    for (const file of await readdir(folder)) {
      const [originals, watches] = [
        await originalsIn(join(folder, file)),
        await importedFrom(extension, join(folder, file)),
      ];
      const faults: string[] = [];
      for (const original of originals) {
        const fault = await faultOf(
          await witnessFor(original, blank),
          watches.find(({ url }) => url === original.url),
          extension,
          site,
        );
        equivalent.push(!fault);
        if (fault) faults.push(`${new URL(original.url).host}: ${fault}`);
      }

      figures.push({
        name: file,
        measured: [`${originals.length - faults.length} of ${originals.length}`, ...faults].join('\n          '),
      });
    }
  } finally {
    await Promise.all([extension.close(), site.close()]);
  }
  return [...figures, share('Web watches that read what they did before', equivalent, 90)];
};
