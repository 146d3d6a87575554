import { catalogue } from './catalogue';

export const t = catalogue({
  en: {
    watchTooLarge: 'The history of “{name}” is too large for a backup. Keep less history, or unpin some evidence.',
    watchGone: 'This watch has been deleted.',
    changeGone: 'This change is no longer in the history.',
    backupFolder: 'Fieldwatch backups',
    downloadFailed: 'The browser could not save the file ({reason}).',
    currency: '{name} currency',
    firstSeen: 'first seen',
    time: 'time',
    watch: 'watch',
    address: 'address',
    record: 'record',
    change: 'change',
    field: 'field',
    from: 'from',
    to: 'to',
    currencyAlone: 'currency',
    id: 'change id',
  },
});
