import { catalogue } from '../catalogue';

export const t = catalogue({
  en: {
    'status-new': 'Not checked yet',
    'status-ok': 'Watching',
    'status-held': 'On hold',
    'status-failing': 'Check failed',
    'status-broken': 'Broken',
    'status-paused': 'Paused',
    'status-offline': 'Offline',
    unreadSuffix: ' unread',
    records: { one: '{count} record', other: '{count} records' },
    unreadFor: 'The page has not been read for {duration}.',
    unchecked: 'Not checked for {duration}.',

    checkNow: 'Check now',
    pause: 'Pause',
    resume: 'Resume',
    delete: 'Delete',
    deleted: { one: 'Deleted “{name}”.', other: 'Deleted {count} watches.' },

    checking: { one: 'Checking…', other: 'Checking {count} watches…' },
    'checked-baseline': 'Checked. Changes count from now on.',
    'checked-unchanged': 'Checked. Nothing changed.',
    'checked-changed': 'Checked. Something changed.',
    'checked-held': 'Checked, but part of the list is missing.',
    'checked-failed': 'The check failed. The watch shows why.',
    checkedMany: 'Checked {count} watches: {changed} changed.',
    checkedWithFailures: 'Checked {count} watches: {changed} changed, {failed} failed.',
    allPaused: 'Every watch is paused. Resume one, or check it on its own.',

    'fix-allow': 'Allow this site',
    'fix-signIn': 'Sign in again',
    'fix-openPage': 'Open the page',
    'fix-pickAgain': 'Pick again',
    'fix-edit': 'Edit watch',
    'fix-freeSpace': 'Manage storage',
    'fix-retry': 'Try again',
    'fix-accept': 'Accept new size',
    notAllowed: 'Fieldwatch cannot check a site without your permission. Try again and choose Allow.',

    permissionTitle: { one: 'A site needs your permission', other: '{count} sites need your permission' },
    permissionText: 'Fieldwatch cannot check {sites} until you allow it.',
    permissionTextMore: 'Fieldwatch cannot check {sites} and others until you allow it.',
    allowSites: { one: 'Allow this site', other: 'Allow these sites' },

    cannotSave: 'Checks cannot be saved',
    cannotRead: 'Fieldwatch cannot open its database',
  },
});
