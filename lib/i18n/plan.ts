import { catalogue } from './catalogue';

export const t = catalogue({
  en: {
    first: 'The page has not been read with these settings yet.',
    audit: 'The site’s word that nothing changed is verified with a full download every {count} checks and every week.',
    sitemap: 'The page is downloaded only when the sitemap gives it a new date.',
    rendered: 'The page is drawn by script, so it has to be loaded each time.',
    post: 'A POST request has to be sent in full each time.',
    etag: 'The site marks each version with an ETag, so the page is downloaded only when that changes.',
    lastModified: 'The site says when the page last changed, so it is downloaded only when that date moves.',
    none: 'The site does not say when the page changes, so it is downloaded each time.',
    unproven: 'The site’s ETag is a weak one. It will be used once it has been seen to hold still.',
    rotating: 'The site reports a new version even when the page is the same, so it is downloaded each time.',
    frozen: 'The site once reported no change when there was one, so the page is downloaded each time.',
  },
});
