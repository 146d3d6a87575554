import { catalogue } from './catalogue';

export const t = catalogue({
  en: {
    listLost: 'The list is no longer on the page. Open the page, and pick the list again if it has moved.',
    otherPage: 'The site sent a different page from the one that is watched. Open the page to see what it shows.',
  },
});
