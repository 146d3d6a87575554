import { catalogue } from './catalogue';

export const t = catalogue({
  en: {
    watchField: 'Watch this field',
    notAWebPage: 'Only web pages can be watched. Open a site in this tab, then try again.',
    closedPage: 'The browser keeps extensions out of this page. Try another page, or add its address in the dashboard.',
    refused: 'Fieldwatch needs your permission to read {site}. Try again and choose Allow. It asks for no other site.',
    wentElsewhere: 'The page led to another site, perhaps to sign in. Sign in there, then try again.',
    notAnAddress: 'Enter the whole address of a page, starting with https:// or http://.',
    unsteadyKey: '“{name}” differs on every visit, so it cannot tell the rows apart. Choose another column for that.',
    noSuchWatch: 'That watch no longer exists.',
  },
});
