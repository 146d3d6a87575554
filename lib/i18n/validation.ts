import { catalogue } from './catalogue';

export const t = catalogue({
  en: {
    httpUrl: 'Give a full address that starts with http:// or https://',
    clockTime: 'Give a time such as 08:30',
    headers: 'A header name or value holds a character that HTTP does not allow',
    locale: 'Give a language tag such as en-GB or de',
    timeZone: 'Give a time zone such as Europe/Berlin',
    charset: 'Give a character set such as windows-1251 or shift_jis',
    cron: 'Give a cron schedule with five parts, such as 0 9 * * 1-5',
    interval: 'Checks must be at least {seconds} seconds apart',
    fieldName: 'Give the field a name',
    reservedName: 'Choose another name for this field',
    noFields: 'Add at least one field, or choose a preset',
    repeatedField: 'Two fields are named “{name}”',
    unknownField: 'There is no field named “{name}”',
    pagePattern: 'Put {page} where the page number goes',
    pagesMethod: 'Give either the next-page link or an address pattern',
    bodyNeedsPost: 'A request body needs the POST method',
    detailMissing: 'Say which field links to the detail page',
  },
});
