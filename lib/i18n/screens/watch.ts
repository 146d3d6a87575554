import { catalogue } from '../catalogue';

export const t = catalogue({
  en: {
    back: 'Watches',
    edit: 'Edit',
    onSchedule: 'On the schedule {cron}',
    checked: 'checked {when}',
    next: 'next {when}',
    due: 'due now',

    sections: 'Sections of this watch',
    overview: 'Overview',
    records: 'Records',
    changes: 'Changes',
    moments: 'Side by side',
    quarantine: 'Quarantine',
    checks: 'Checks',

    'problem-broken': 'This watch is broken',
    'problem-failing': 'The last check failed',
    'problem-held': 'Part of the list is missing, so nothing counts as removed yet',
    'problem-offline': 'Waiting for a connection',
    'problem-late': 'A check is overdue',
    setAside: {
      one: 'A row was set aside and is not being compared',
      other: '{count} rows were set aside and are not being compared',
    },
    seeWhy: 'See why',

    loading: 'Reading the records…',
    unreadTitle: 'The page has not been read yet',
    unreadText: 'Its values will show here after the first check that succeeds.',
    now: 'Now',
    changedAt: 'Changed {when}',
    untracked: 'Not tracked',
    overTime: '{field} over time',
    chartedRecords: 'The records that changed last. Each record’s history has its own chart.',
    recent: 'Recent activity',
    changeCount: { one: '{count} change', other: '{count} changes' },
    'export-records': 'Download the records as {format}',
    'export-changes': 'Download the changes as {format}',
  },
});
