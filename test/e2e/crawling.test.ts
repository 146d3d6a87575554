import { expect, test } from 'vitest';
import { startSite } from '@/scripts/support/site';
import { numbered, page, permitList, permits } from '../support/pages';
import { useRig } from '../support/rig';

const rig = useRig();

const pageNumber = ({ path }) => Number(/page=(\d+)/.exec(path)?.[1] ?? 1);

function paged(rows, { failing = 0, size = 5 } = {}) {
  return (request) => {
    const number = pageNumber(request);
    if (number === failing) return { status: 500 };
    const shown = rows.slice((number - 1) * size, number * size);
    if (shown.length === 0) return { status: 404 };
    return permits(shown, number * size < rows.length ? `<a rel="next" href="?page=${number + 1}">Next</a>` : '');
  };
}

const byLink = { ...permitList, pages: { next: 'a[rel=next]' } };

test.each([
  ['next link', byLink],
  ['address pattern', { ...permitList, pages: { pattern: '?page={page}' } }],
])(
  'a list paged by %s is whole, a pushed row is no event, and a failed page holds the run',
  async (_name, definition) => {
    const rows = numbered(15);
    const watch = await rig.watch(definition, paged(rows));
    await watch.check();
    expect(await watch.records()).toHaveLength(15);

    const longer = [['P-0', '$5'], ...rows];
    await watch.check(paged(longer));
    expect(await watch.changes()).toMatchObject([{ type: 'created', values: { number: 'P-0' } }]);

    expect(await watch.outcomes(paged(longer, { failing: 2 }), undefined, undefined, undefined)).toEqual(
      Array(4).fill('held'),
    );
    expect(await watch.outcomes(paged(longer))).toEqual(['unchanged']);
    expect((await watch.records()).map(({ misses }) => misses)).toEqual(Array(16).fill(0));
  },
);

test('a change on a later page is found although the first answers 304', async () => {
  const serve = (fee) => (request) =>
    pageNumber(request) === 1
      ? { etag: '"first"', body: permits(numbered(2), '<a rel="next" href="?page=2">Next</a>') }
      : { etag: `"${fee}"`, body: permits([['P-9', fee]]) };
  const watch = await rig.watch(byLink);
  expect(await watch.outcomes(serve('$1'), undefined, serve('$2'))).toEqual(['baseline', 'unchanged', 'changed']);
  expect(watch.requests().map(({ status }) => status)).toEqual([200, 200, 304, 304, 304, 200]);
});

test('pages that loop end with a note, and pages without end are refused', async () => {
  const linking = (next) => (request) =>
    permits(numbered(1, pageNumber(request)), `<a rel="next" href="?page=${next(pageNumber(request))}">Next</a>`);
  const looping = await rig.watch(
    byLink,
    linking((number) => (number === 3 ? 2 : number + 1)),
  );
  expect(await looping.check()).toMatchObject({ outcome: 'baseline', reason: expect.stringMatching(/loop/) });
  expect(looping.requests()).toHaveLength(3);
  const endless = await rig.watch(
    byLink,
    linking((number) => number + 1),
  );
  expect(await endless.check()).toMatchObject({
    outcome: 'failed',
    reason: expect.stringMatching(/limit of 100 pages/),
  });
});

const twoTiers = {
  item: 'li',
  key: ['link'],
  detail: { link: 'link' },
  fields: [
    { name: 'title', selector: 'a' },
    { name: 'link', selector: 'a', attribute: 'href', type: 'url' },
    { name: 'closes', selector: '#closes', detail: true },
  ],
};
const listing = (entries) =>
  page(`<ul>${entries.map(([link, title]) => `<li><a href="${link}">${title}</a></li>`).join('')}</ul>`);

test('of 500 rows, only the changed ones and a sample are fetched, and the sample reaches all in 20 checks', async () => {
  const { site } = rig;
  const closing = new Map();
  site.set('/job', ({ path }) => page(`<p id="closes">${closing.get(path) ?? 'in May'}</p>`));
  const jobs = (renamed) =>
    listing(
      Array.from({ length: 500 }, (_, id) => [
        `/job?id=${id}`,
        id >= 495 && renamed ? `Senior job ${id}` : `Job ${id}`,
      ]),
    );
  const watch = await rig.watch(twoTiers, jobs(false));
  await watch.check();
  expect(site.requestsTo('/job')).toHaveLength(500);

  await watch.check(jobs(true));
  const fetched = site
    .requestsTo('/job')
    .slice(500)
    .map(({ path }) => path);
  expect(fetched).toHaveLength(5 + 25);
  expect(fetched).toEqual(expect.arrayContaining([495, 496, 497, 498, 499].map((id) => `/job?id=${id}`)));

  closing.set(fetched.at(-1), 'in June');
  await watch.outcomes(...Array(20));
  expect((await watch.changes()).slice(5)).toMatchObject([{ diff: { closes: { from: 'in May', to: 'in June' } } }]);
});

test('a detail page that fails changes nothing, and is no change when it is first read', async () => {
  const watch = await rig.watch(twoTiers, listing([['/flaky', 'Job']]));
  rig.site.set('/flaky', { status: 500 });
  expect(await watch.check()).toMatchObject({ outcome: 'baseline', reason: expect.stringMatching(/1 detail page/) });
  for (const route of [page('<p id="closes">in May</p>'), { status: 500 }]) {
    rig.site.set('/flaky', route);
    expect(await watch.outcomes(undefined)).toEqual(['unchanged']);
    expect(await watch.records()).toMatchObject([{ values: { closes: 'in May' } }]);
  }
});

test('links are followed only within the site, as robots.txt allows, and redirects carry no cookies away', async () => {
  const { site, extension } = rig;
  const other = await startSite();
  const elsewhere = (path) => other.url(path, 'other.localhost');
  other.set('*', page('<p id="closes">secret</p>'));
  await extension.context.addCookies([{ name: 'session', value: '1', url: elsewhere('/') }]);
  site.set('/robots.txt', { headers: { 'content-type': 'text/plain' }, body: 'User-agent: *\nDisallow: /private' });
  site.set('/hop', { status: 302, headers: { location: elsewhere('/hopped') } });
  site.set('/moved', { status: 301, headers: { location: '/open' } });
  site.set('/open', page('<p id="closes">in May</p>'));
  const entries = [
    [elsewhere('/direct'), 'A'],
    ['/private/1', 'B'],
    ['/hop', 'C'],
    ['/moved', 'D'],
  ];
  const watch = await rig.watch(twoTiers, listing(entries));
  const nextElsewhere = await rig.watch(
    byLink,
    permits(numbered(2), `<a rel="next" href="${elsewhere('/next')}">Next</a>`),
  );

  await watch.check();

  expect(await nextElsewhere.check()).toMatchObject({
    outcome: 'baseline',
    reason: expect.stringMatching(/another site/),
  });
  expect((await watch.records()).map(({ values }) => values.closes)).toEqual([null, null, null, 'in May']);
  expect(site.requestsTo('/private/1')).toEqual([]);
  expect(other.requests.map(({ method, path, headers }) => [method, path, headers.cookie])).toEqual([
    ['HEAD', '/hopped', undefined],
  ]);
  await other.close();
});

test('with an inferred key, two addresses with one canonical page are one record', async () => {
  const canonical = page('<p id="closes">in May</p>').replace(
    '</head>',
    '<link rel="canonical" href="/jobs/7"></head>',
  );
  for (const path of ['/a/7', '/b/7']) rig.site.set(path, canonical);
  const { key, ...inferred } = twoTiers;
  const watch = await rig.watch(inferred);
  const outcomes = await watch.outcomes(
    listing([['/a/7', 'Baker']]),
    listing([
      ['/a/7', 'Baker'],
      ['/b/7', 'Baker (night shift)'],
    ]),
  );
  expect(outcomes).toEqual(['baseline', 'unchanged']);
});
