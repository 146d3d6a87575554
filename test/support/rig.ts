import { afterAll, beforeAll, expect } from 'vitest';
import { launchExtension } from '@/scripts/support/extension';
import { startSite } from '@/scripts/support/site';

/** One browser and one site for a file of tests, in which each watch has a page of its own. */
export function useRig(launchOptions = {}, launch = launchExtension) {
  let count = 0;
  const rig = {
    async watch(definition, route) {
      const id = `w${++count}`;
      const path = `/${id}`;
      const { site, extension } = rig;
      const { api } = extension;
      let watch = { id, url: site.url(path), paused: true, ...definition };
      const save = async () => expect((await api.import({ fieldwatch: 1, watches: [watch] })).skipped).toEqual([]);
      if (route !== undefined) site.set(path, route);
      await save();
      return {
        id,
        path,
        /** Checks once, after swapping the page if one is given. */
        async check(next) {
          if (next !== undefined) site.set(path, next);
          return (await api.check([id]))[0];
        },
        async outcomes(...pages) {
          const outcomes = [];
          for (const next of pages) outcomes.push((await this.check(next)).outcome);
          return outcomes;
        },
        edit(changed) {
          watch = { ...watch, ...changed };
          return save();
        },
        records: () => api.records(id),
        changes: () => api.changes(id),
        status: async () => (await api.watches()).find((found) => found.id === id),
        notices: async () => (await api.runs(id)).reverse().flatMap((run) => run.notices),
        requests: () => site.requestsTo(path),
      };
    },
  };
  beforeAll(async () => {
    [rig.site, rig.extension] = await Promise.all([startSite(), launch(launchOptions)]);
    await rig.extension.api.import({ fieldwatch: 1, settings: { hostGapMs: 0 }, watches: [] });
  });
  afterAll(() => Promise.all([rig.extension?.close(), rig.site?.close()]));
  return rig;
}
