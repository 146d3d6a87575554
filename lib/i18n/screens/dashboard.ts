import { catalogue } from '../catalogue';

export const t = catalogue({
  en: {
    skip: 'Skip to content',
    navigation: 'Sections',
    watches: 'Watches',
    changes: 'Changes',
    compare: 'Compare',
    channels: 'Channels',
    transfer: 'Import and export',
    settings: 'Settings',
    welcome: 'Getting started',
    broken: '{count} broken',
    failing: '{count} failing',
    notFound: 'Not found',
    'missing-page': 'There is no such page',
    'missing-watch': 'This watch is not here',
    'missing-change': 'This change is not here',
    mayBeDeleted: 'It may have been deleted.',
    backToWatches: 'Go to your watches',
    crashed: 'This page could not be shown',
    reload: 'Reload',
  },
});
