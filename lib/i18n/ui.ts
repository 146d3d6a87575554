import { catalogue } from './catalogue';

export const t = catalogue({
  en: {
    product: 'Fieldwatch',
    pageTitle: '{title} · Fieldwatch',
    close: 'Close',
    cancel: 'Cancel',
    dismiss: 'Dismiss',
    undo: 'Undo',
    progress: '{done} of {total}',
    range: '{from}–{to} of {total}',
    previousPage: 'Previous page',
    nextPage: 'Next page',
    time: 'Time',
    today: 'Today',
    yesterday: 'Yesterday',
    justNow: 'just now',
    soon: 'in under a minute',
    ago: '{duration} ago',
    ahead: 'in {duration}',
    seconds: { one: '{count} second', other: '{count} seconds' },
    minutes: { one: '{count} minute', other: '{count} minutes' },
    hours: { one: '{count} hour', other: '{count} hours' },
    days: { one: '{count} day', other: '{count} days' },
  },
});
