import { catalogue } from './catalogue';

export const t = catalogue({
  en: {
    permission: 'Fieldwatch does not have permission to read {host}. Allow the site to resume checks.',
    offline: 'This computer is offline. Checks resume when it is back online.',
    network: 'Could not connect to {host}. The site may be down, or the address may be wrong.',
    redirect:
      'The page redirects in a loop, or to a site that Fieldwatch may not read. Open it: sign in again if it asks, or give the watch the new address.',
    timeout: 'Timed out: {host} did not send the page within {seconds} seconds. It will be tried again.',
    tooLarge: 'The page is too large: the limit is {megabytes} MB. Watch a smaller page, or one part of the list.',
    signIn: 'The site answered HTTP {status}: it wants you to sign in again.',
    challenge: 'The site answered HTTP {status} with a check for robots. Open the page and pass it.',
    rateLimited: 'The site answered HTTP {status}: too many requests. Fieldwatch will wait before it asks again.',
    forbidden: 'The site refused the request (HTTP {status}). Open the page to see whether it needs you to sign in.',
    missing: 'The page was not found (HTTP {status}). If it moved, give the watch its new address.',
    status: 'The site answered with an error (HTTP {status}). It will be tried again.',
    otherSite: 'A link leads to another site ({host}), so it was not followed.',
    robots: 'The site’s robots.txt asks programs not to read {path}, so it was not followed.',
  },
});
