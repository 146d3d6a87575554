import { catalogue } from './catalogue';

export const t = catalogue({
  en: {
    scrolledOff: 'It scrolled off a list that shows only its latest entries.',
    dismissed: 'You dismissed this record.',
    shrunk:
      'The list shrank from {from} to {to} records. Nothing counts as missing unless it stays that short for {runs} checks, or you accept the new size.',
    noKey: 'The row has no value for its key ({key}).',
    duplicateKey: 'Several different rows share this key ({key}).',
    required: 'The required field “{name}” is empty.',
    belowMin: '“{name}” is {value}, below its minimum of {limit}.',
    aboveMax: '“{name}” is {value}, above its maximum of {limit}.',
    tooOld: '“{name}” is {value}, which is older than allowed.',
    quarantine: { one: '{count} row was set aside. {reason}', other: '{count} rows were set aside. {reason}' },
    betterKey: 'Identifying rows by {key} would tell them apart.',
    keyInferred: 'Rows are identified by {key}.',
    keyNotFound:
      'No key was found: no field tells the rows apart. Add one that does, such as a name, a number or a link, or choose the key yourself.',
    keyEmpty: 'No row has a value for the key ({key}). Pick that field again, or choose another key.',
    fieldsEmpty: 'Nothing was found for {names} so far.',
    broken: '{reason}',
    reminder: 'Still broken. {reason}',
    recovered: 'The page can be read again.',
    etag: 'ETag',
    lastModified: 'Last-Modified date',
    sitemapDate: 'sitemap date',
    rotating: 'The site’s {validator} changed while the page did not, so it is no longer used.',
    frozen: 'The site’s {validator} stayed the same while the records changed, so it will not be trusted again.',
  },
});
