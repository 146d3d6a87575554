import { expect, test } from 'vitest';
import { simulate } from '../../support/simulate';

const link = { type: 'url' };
const money = { type: 'money' };

test.each([
  [
    'an id before a link',
    { link, sku: {} },
    [
      { link: '/a', sku: 'X1' },
      { link: '/b', sku: 'X2' },
    ],
    ['sku'],
  ],
  [
    'a link before a title',
    { title: {}, link },
    [
      { title: 'A', link: '/a' },
      { title: 'B', link: '/b' },
    ],
    ['link'],
  ],
  [
    'no link that all rows share',
    { title: {}, link },
    [
      { title: 'A', link: '/' },
      { title: 'B', link: '/' },
    ],
    ['title'],
  ],
  [
    'no row number',
    { no: {}, team: {} },
    [
      { no: '1', team: 'Reds' },
      { no: '2', team: 'Blues' },
    ],
    ['team'],
  ],
  [
    'no status',
    { status: {}, service: {} },
    [
      { status: 'Up', service: 'Mail' },
      { status: 'Down', service: 'Web' },
    ],
    ['service'],
  ],
  [
    'fields that are unique together',
    { name: {}, city: {}, pay: money },
    [
      { name: 'Baker', city: 'Oslo', pay: '$1' },
      { name: 'Baker', city: 'Bern', pay: '$2' },
      { name: 'Cook', city: 'Oslo', pay: '$3' },
    ],
    ['name', 'city'],
  ],
  [
    'a county',
    { name: {}, county: {} },
    [
      { name: 'Oak', county: 'Kent' },
      { name: 'Oak', county: 'Avon' },
    ],
    ['name', 'county'],
  ],
  [
    'a variant',
    { name: {}, size: { type: 'enum' } },
    [
      { name: 'Shirt', size: 'S' },
      { name: 'Shirt', size: 'M' },
    ],
    ['name', 'size'],
  ],
  [
    'a year',
    { year: { type: 'number' }, pay: money },
    [
      { year: '2020', pay: '$1' },
      { year: '2021', pay: '$2' },
    ],
    ['year'],
  ],
  [
    'no prices read as text',
    { fee: {}, site: {} },
    [
      { fee: '$1', site: 'Oak' },
      { fee: '$2', site: 'Elm' },
    ],
    ['site'],
  ],
  [
    'numbers from 1 when nothing else will do',
    { number: {}, pay: money },
    [
      { number: '1', pay: '$1' },
      { number: '2', pay: '$1' },
    ],
    ['number'],
  ],
])('inference takes %s', async (_name, fields, rows, key) => {
  const world = simulate(fields);
  await world.check(rows);
  expect(world.state.inferredKey).toEqual(key);
});

test('a list that only its amounts tell apart has no key, and says so', async () => {
  const run = await simulate({ name: {}, pay: money }).check([
    { name: 'A', pay: '$1' },
    { name: 'A', pay: '$2' },
  ]);
  expect(run).toMatchObject({ outcome: 'failed', cause: 'no-key' });
});

test('case is folded in a key unless that makes two rows collide', async () => {
  const world = simulate({ code: {}, pay: money }, { key: ['code'], missLimit: 1 });
  const [upper, lower] = [
    { code: 'ABC', pay: '$1' },
    { code: 'abc', pay: '$2' },
  ];
  for (const rows of [[upper], [lower, upper], [lower], [lower, lower]]) await world.check(rows);
  expect(world.log.map(({ type, values }) => [type, values.code])).toEqual([
    ['created', 'abc'],
    ['removed', 'ABC'],
  ]);
});

test('rows that share a key and differ are quarantined, with a better key offered', async () => {
  const world = simulate({ name: {}, city: {} }, { key: ['name'] });
  await world.check([
    { name: 'Baker', city: 'Oslo' },
    { name: 'Baker', city: 'Bern' },
    { name: 'Cook', city: 'Oslo' },
  ]);
  expect(Object.keys(world.values())).toEqual(['cook']);
  expect(world.notices).toMatchObject([{ kind: 'quarantine', text: expect.stringContaining('name, city') }]);
});

const jobs = (options) => simulate({ title: {}, city: {}, link }, { missLimit: 1, ...options });
const other = { title: 'Head gardener', city: 'Bern', link: '/jobs/9' };
const job = { title: 'Senior pastry specialist', city: 'Oslo', link: '/jobs/1' };

test.each([
  ['a tracking parameter', [job, { ...job, link: '/jobs/1?utm_source=feed' }]],
  ['a second copy', [job, { ...job, title: 'Senior Pastry Specialist (repost)', link: '/jobs/2' }]],
  ['a repost', [{ ...job, link: '/jobs/2' }]],
])('with an inferred key, %s is no event', async (_name, rows) => {
  const world = jobs();
  for (const run of [
    [other, job],
    [other, ...rows],
    [...rows, other],
  ])
    await world.check(run);
  expect(world.log).toEqual([]);
  expect(world.stored()).toHaveLength(2);
});

test.each([
  ['another place', { city: 'Rome' }, {}],
  ['another number in the title', { title: 'Senior pastry specialist 2' }, {}],
  ['a key that the user gave', {}, { key: ['link'] }],
])('%s makes a row a record of its own', async (_name, difference, options) => {
  const world = jobs(options);
  for (const run of [
    [other, job],
    [other, job, { ...job, link: '/jobs/2', ...difference }],
  ])
    await world.check(run);
  expect(world.log).toMatchObject([{ type: 'created' }]);
});

test('a code that rows may share does not make one a copy of another', async () => {
  const world = simulate({ id: {}, zipCode: {} });
  const first = { id: 'a', zipCode: '111' };
  for (const rows of [[first], [first, { id: 'b', zipCode: '111' }]]) await world.check(rows);
  expect(world.log).toMatchObject([{ type: 'created' }]);
});
