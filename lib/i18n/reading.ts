import { catalogue } from './catalogue';

export const t = catalogue({
  en: {
    'sign-in': 'The site showed its sign-in page. Open it and sign in again.',
    consent: 'The site showed a cookie consent page. Open the page and answer it.',
    challenge: 'The site showed a check for robots (a challenge page). Open the page and pass it.',
    maintenance: 'The site showed a maintenance or error page. It will be tried again.',
    blank: 'The site sent a blank page. It will be tried again; if the page is drawn by script, turn on rendering.',
    noItems: 'The list was not found: the selector “{selector}” matches nothing on the page. Pick it again.',
    noFields: 'The field “{name}” was not found: the selector “{selector}” matches nothing on the page. Pick it again.',
    noProduct: 'The product is no longer on this page. Open the page to see whether it moved.',
    tooManyRecords: 'The list has too many records: the limit is {limit}. Watch a part of it.',
    tooManyPages: 'The list has more than the limit of {limit} pages. Set how many pages to read.',
    pageLoop: 'The list’s next-page links lead in a loop, back to a page that was already read.',
    tooDeep: 'The page nests its elements more than {limit} deep, which is past the limit.',
    repairOff: 'A selector no longer finds its element, and repair is turned off for this watch. Pick it again.',
    pageFailed: 'Page {page} of the list could not be read, so nothing counts as missing. {reason}',
    detailsFailed: {
      one: '{count} detail page could not be read. {reason}',
      other: '{count} detail pages could not be read. {reason}',
    },
    unstable: 'The site gave two different lists within one check, so neither was believed. It will be tried again.',
    unexpected: 'The check stopped on an unexpected error: {reason}',
    storage: 'The check could not be saved: {reason}. Free some disk space; nothing stored so far is lost.',
    unknownWatch: 'There is no watch with the id “{id}”.',
    deleted: 'The watch was deleted during the check.',
  },
});
