import { catalogue } from './catalogue';

export const t = catalogue({
  en: {
    notLoaded: 'The page did not load within {seconds} seconds. It will be tried again.',
    notSettled: 'The page was still loading its content after {seconds} seconds. It will be tried again.',
    unreachable: 'The page could not be loaded. Check the address and the connection.',
    leftSite: 'The page led to another site, probably to sign in. Open it and sign in again.',
    refused: 'The page could not load its data: the server answered {status}. It will be tried again.',
    noAnswer: 'The page could not load its data: the server gave no answer. It will be tried again.',
    signedOut: 'The page was refused its data. Open it and sign in again.',
    stepMissing: 'Step {number} could not find “{selector}” on the page. Correct the step, or remove it.',
    closed: 'The tab in which the page was being drawn was closed. It will be tried again.',
    tooLarge: 'The drawn page is larger than the limit of {megabytes} MB.',
    failed: 'The page could not be drawn ({detail}). It will be tried again.',
  },
});
