import { catalogue } from '../catalogue';

export const t = catalogue({
  en: {
    dashboard: 'Dashboard',
    sections: 'Sections',
    changes: 'Changes',
    watches: 'Watches',
    unread: 'Unread',
    markAllRead: 'Mark all read',
    checkAll: 'Check all',
    broken: { one: '{count} broken watch', other: '{count} broken watches' },
    brokenShort: '{count} broken',
    attention: 'Needs attention',
    onPage: 'On this page',
    otherWatches: 'Other watches',
    allWatches: 'All watches',
    pick: 'Watch a field',
    watchProduct: 'Watch price and stock',
    notAPage: 'Open a web page to watch something on it.',
    emptyTitle: 'Watch your first field',
    emptyText: 'Right-click a price, a status or a table row on any page and choose “Watch this field”.',
    howItWorks: 'See how it works',
  },
});
