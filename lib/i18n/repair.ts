import { catalogue } from './catalogue';

export const t = catalogue({
  en: {
    otherPage: 'The site sent a different page from the one that is watched. Open the page to see what it shows.',
    listLost: 'The list is no longer on the page. Open the page, and pick the list again if it has moved.',
    fieldsLost: {
      one: '{names} is no longer on the page. Open the page, and pick it again if it has moved.',
      other: '{names} are no longer on the page. Open the page, and pick them again if they have moved.',
    },
    fieldsUnsure: {
      one: 'The page has changed, and it is not clear where {names} is now. Pick it again.',
      other: 'The page has changed, and it is not clear where {names} are now. Pick them again.',
    },
    fieldsRepaired: {
      one: 'The page changed its layout. {names} was found in its new place.',
      other: 'The page changed its layout. {names} were found in their new places.',
    },
    listRepaired: 'The page changed its layout. The list was found in its new place.',
  },
});
