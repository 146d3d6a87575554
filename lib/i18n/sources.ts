import { catalogue } from './catalogue';

export const t = catalogue({
  en: {
    empty: 'The address answered with nothing at all. It will be tried again.',
    webPage: 'The address answered with a web page, not {format}. Open it to see why, or change the watch’s source.',
    badJson: 'The answer is not valid JSON ({detail}). Open the address to see what it sends.',
    badXml: 'The answer is not well-formed XML, and may have been cut short. Open the address to see what it sends.',
    tooDeep: 'The data is nested more than {depth} levels deep, which is over the limit.',
    noList: 'The answer holds no list at “{selector}”. It begins: {start}',
    noHolder: 'Nothing on the page matches “{selector}”, where the JSON should be. Correct the selector.',
    noEmbedded: 'The element “{selector}” holds no JSON. Choose the script that holds the data.',
    notFeed: 'The answer is not an RSS, Atom or JSON feed. Check the address, or change the watch’s source.',
    notSitemap: 'The answer is not a sitemap. Check the sitemap’s address.',
    aFeed: 'a feed',
    aPdf: 'a PDF',
    aSitemap: 'a sitemap',
    badPdf: 'The file is not a readable PDF, and may have been cut short. Open the address to see what it sends.',
    lockedPdf: 'The PDF needs a password, so its text cannot be read.',
    scannedPdf: 'The PDF holds no text: it is probably a scan. Watch the page that links to it instead.',
    longPdf: 'The PDF took more than {seconds} seconds to read, which is over the limit.',
  },
});
