import { catalogue } from '../catalogue';

export const t = catalogue({
  en: {
    title: 'Changes',
    unread: '{count} unread',
    allRead: 'Nothing unread',
    markAllRead: 'Mark all read',
    search: 'Search changes',
    show: 'Show',
    'kind-all': 'All changes',
    'kind-unread': 'Unread only',
    created: 'New',
    removed: 'Removed',
    fieldsChanged: '{fields} changed',
    quiet: 'No alert',
    up: 'Up',
    down: 'Down',
    unreadPrefix: 'Unread: ',
    markRead: 'Mark as read',
    morePassages: { one: 'and {count} more passage', other: 'and {count} more passages' },
    showMore: 'Show more',
    noneTitle: 'No changes yet',
    noneText: 'The first check only notes what is there. When something truly changes, it shows up here.',
  },
});
