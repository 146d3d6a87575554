import { catalogue } from '../catalogue';

export const t = catalogue({
  en: {
    title: 'Settings',
    description: 'These hold for every watch, and are saved as you change them.',
    saved: 'Saved.',
    checking: 'Checking',
    gapText: 'Fieldwatch spaces out its requests to each site, so that many watches never look like a flood.',
    hostGapMs: 'Pause between requests to one site',
    noGap: 'None',
    milliseconds: '{count} milliseconds',

    storage: 'Storage',
    storageText: 'Everything is kept in this browser. The page behind each change is saved as evidence.',
    inUse: 'In use',
    estimate: 'By the browser’s estimate',
    savedPages: 'Saved pages',
    pageCount: { one: '{count} page', other: '{count} pages' },
    pinnedPages: 'Pinned pages',
    neverDeleted: 'Kept for good',
    historyDays: 'Keep changes',
    evidenceDays: 'Keep saved pages',
    evidenceMegabytes: 'Space for saved pages',
    forGood: 'For good',
    notAtAll: 'Only when pinned',
    confirmTitle: 'Keep less?',
    confirmHistory: 'Changes older than {limit} will be deleted, now and from here on. This cannot be undone.',
    confirmEvidence:
      'Saved pages beyond the new limit ({limit}) will be deleted. Pinned pages and the changes themselves stay.',
    confirm: 'Delete older data',
  },
});
