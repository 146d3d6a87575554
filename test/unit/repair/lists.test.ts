// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { learnAnchors, refreshAnchors } from '@/lib/anchor/repair/learn';
import { holdsStill } from '@/lib/anchor/repair/locate';
import { LOST, page, parse, read, recipeOf, repaired, watching } from './watcher';

const GOODS = [
  { name: 'Blue kettle', price: '$40.00', note: null },
  { name: 'Steel toaster', price: '$25.00', note: null },
  { name: 'Glass teapot', price: '$12.00', note: null },
  { name: 'Oak tray', price: '$9.50', note: 'Last few' },
];
const OTHERS = [
  { name: 'Red mug', price: '$4.00', note: null },
  { name: 'Tea towel', price: '$3.00', note: null },
];
const FIELDS = { name: '.name', price: '.price', note: '.note' };
const card = ({ name, price, note }) =>
  `<li class="card"><h3 class="name">${name}</h3>${price ? `<span class="price">${price}</span>` : ''}<span class="post">$2.99</span>${note ? `<em class="note">${note}</em>` : ''}</li>`;
const tile = ({ name, price, note }) =>
  `<article class="t"><div><h4 class="t1">${name}</h4></div><b class="t2">${price}</b><b class="t3">$2.99</b>${note ? `<i class="t4">${note}</i>` : ''}</article>`;
const list = (goods, id = 'goods') => `<ul id="${id}">${goods.map(card).join('')}</ul>`;
const shop = (content, viewed = OTHERS) =>
  page(`<h1>Kitchen</h1><h2>In stock</h2>${content}<h2>Recently viewed</h2>${list(viewed, 'viewed')}`);
const start = (fields = FIELDS) => watching(shop(list(GOODS)), fields, '#goods .card');
const repriced = GOODS.map((good, at) => ({ ...good, price: `$${at + 5}.25` }));

test.each([
  ['rows reordered', GOODS.toReversed()],
  ['new prices', repriced],
  [
    'all rows replaced',
    [
      { name: 'Whisk', price: '$6.00', note: null },
      { name: 'Sieve', price: '$7.00', note: null },
    ],
  ],
  ['one row left', GOODS.slice(1, 2)],
  ['an optional field in no row', GOODS.map((good) => ({ ...good, note: null }))],
  ['a first row without its price', GOODS.with(0, { ...GOODS[0], price: null })],
  ['words for every price', GOODS.map((good) => ({ ...good, price: 'Call for price' }))],
])('%s is no repair', (_name, goods) => {
  expect(start()(shop(list(goods)))).toEqual(read(...goods));
});

test('a new template around selectors that still work is no repair', () => {
  expect(
    start()(`<title>New</title><div class="wrap"><section><p>Browse</p>${list(repriced)}</section></div>`),
  ).toEqual(read(...repriced));
});

test('a rebuilt list is found with its fields, though its prices changed', () => {
  const check = start();
  const rebuilt = shop(`<div class="grid">${repriced.map(tile).join('')}</div>`);
  expect(check(rebuilt)).toEqual(repaired(...repriced));
  expect(check(rebuilt)).toEqual(read(...repriced));
});

test('a field that every row has lost is not replaced by its neighbour', () => {
  const unpriced = GOODS.map((good) => ({ ...good, price: null }));
  for (const price of ['.price', 'span', ':scope > span:nth-child(2)']) {
    const check = start({ ...FIELDS, price });
    expect(check(shop(list(unpriced)))).toEqual(read(...unpriced));
    expect(check(shop(list(repriced)))).toEqual(read(...repriced));
  }
});

test.each([
  ['a badge', '<span class="badge">Sale</span>'],
  ['a struck-out price', '<span class="price was">$49.00</span>'],
])('%s in one row is not read as its price', (_name, extra) => {
  const html = shop(list(GOODS)).replace('<span class="price">$25', `${extra}<span class="price">$25`);
  expect(start({ ...FIELDS, price: 'span' })(html).rows).toEqual(GOODS);
});

test('a deleted field is not replaced by other words that the rows always had', () => {
  const cases = (withStatus) =>
    page(
      ['Harbour', 'Bridge', 'Tunnel']
        .map(
          (name) =>
            `<article><h2>${name}</h2>${withStatus ? '<p class="f status">Under review</p>' : ''}<time>May</time><p>Filed</p><p class="f stage">First stage</p></article>`,
        )
        .join(''),
    );
  const { rows } = watching(cases(true), { name: 'h2', status: '.status' }, 'article')(cases(false));
  expect(rows.map(({ status }) => status)).toEqual([null, null, null]);
});

test('figures that look alike follow their labels', () => {
  const scores = (...sides) =>
    page(
      ['Rovers', 'United']
        .map(
          (team) =>
            `<div class="team"><h2>${team}</h2>${sides.map(([label, figure]) => `<p><i>${label}</i><b>${figure}</b></p>`).join('')}</div>`,
        )
        .join(''),
    );
  const check = watching(scores(['Won', 4], ['Lost', 2]), { team: 'h2', won: 'p:nth-of-type(1) b' }, '.team');
  expect(check(scores(['Lost', 3], ['Won', 5]))).toEqual(
    repaired({ team: 'Rovers', won: '5' }, { team: 'United', won: '5' }),
  );
});

test('a value is read without the label that has moved in beside it', () => {
  const labelled = shop(list(GOODS)).replace(/(class="price">)([^<]+)/g, '$1<b>Price:</b> <i>$2</i>');
  expect(start()(labelled)).toEqual(repaired(...GOODS));
});

test('a new list that the selector also matches is left out, and a new part of the list is not', () => {
  const part = (name, goods) => `<section class="${name}">${list(goods, '')}</section>`;
  const begin = () => watching(page(part('aisle', GOODS)), FIELDS, '.card');
  expect(begin()(page(part('aisle', GOODS) + part('sponsored', OTHERS)))).toEqual(repaired(...GOODS));
  expect(begin()(page(part('aisle', GOODS) + part('aisle', OTHERS)))).toEqual(read(...GOODS, ...OTHERS));
});

test('a field that reads every match in a row is repaired as a whole', () => {
  const posts = (name) =>
    page(
      `<h1>Posts</h1>${[
        ['Bread', 'food', 'baking'],
        ['Hills', 'walks'],
      ]
        .map(
          ([title, ...tags]) =>
            `<article><h2>${title}</h2><p>${tags.map((tag) => `<a class="${name}">${tag}</a>`).join('')}</p><a class="more">Read on</a></article>`,
        )
        .join('')}`,
    );
  const check = watching(posts('tag'), { title: 'h2', tags: { selector: '.tag', type: 'list' } }, 'article');
  expect(check(posts('chip'))).toEqual(
    repaired({ title: 'Bread', tags: ['food', 'baking'] }, { title: 'Hills', tags: ['walks'] }),
  );
});

test('a list that has gone is not replaced by another, even one that shows its rows', () => {
  expect(start()(shop(''))).toEqual(LOST);
  expect(start()(shop('', GOODS))).toEqual(LOST);
});

test.each([
  ['its container and no rows', shop(list([])), 'empty'],
  ['its rows now in the other list', shop(list([]), GOODS), 'empty'],
  ['a notice for rows', shop('<ul id="goods"><li class="none">Nothing in stock</li></ul>'), 'empty'],
  ['a notice dressed as a row', shop('<ul id="goods"><li class="card">Nothing in stock</li></ul>'), 'empty'],
  ['an error in its container', shop('<ul id="goods"><li>Something went wrong</li></ul>'), 'lost'],
  ['an error above its container', shop(`<p>The server is busy</p>${list([])}`), 'lost'],
  ['its container on another page', page(`<h1>One moment</h1>${list([])}`, 'Queue'), 'lost'],
])('a page with %s is empty or lost', (_name, html, status) => {
  expect(start()(html).status).toBe(status);
});

test('a page that has nothing but the list can be empty', () => {
  expect(watching(list(GOODS), FIELDS, '#goods li')(list([]))).toEqual({ status: 'empty' });
});

test('the quick test and the refresh need only the first rows and their ancestors', () => {
  const recipe = recipeOf({ name: '.name', price: '.price' }, '#goods .card');
  const anchors = learnAnchors(parse(shop(list(GOODS))), recipe);
  const partial = (content) =>
    parse(`<nav></nav><main><h1></h1><h2></h2>${content}<h2></h2><ul id="viewed"></ul></main>`);
  const now = partial(list(repriced.slice(0, 3)));
  expect(holdsStill(now, recipe, anchors)).toBe(true);
  expect(holdsStill(partial(list(GOODS).replaceAll('"price"', '"cost"')), recipe, anchors)).toBe(false);
  expect(refreshAnchors(now, recipe, anchors)).toBe(anchors);
  const refreshed = refreshAnchors(partial(list(OTHERS)), recipe, anchors);
  expect(refreshed.fields.price.print.texts).toContain('$4.00');
  expect([refreshed.page, refreshed.list.heading]).toEqual([anchors.page, 'In stock']);
});
