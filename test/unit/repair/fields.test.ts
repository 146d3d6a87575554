// @vitest-environment jsdom
import { describe, expect, test } from 'vitest';
import { learnAnchors } from '@/lib/anchor/repair/learn';
import { locate } from '@/lib/anchor/repair/locate';
import { LOST, page, parse, read, recipeOf, repaired, watching } from './watcher';

const RELATED = `<section class="related"><h2>You may also like</h2>
  <div class="card"><h3>Toaster</h3><span class="price">$25.00</span></div>
  <div class="card"><h3>Teapot</h3><span class="price">$12.00</span></div></section>`;
const IN_STOCK = '<p class="stock in-stock">In stock</p>';
const price = (text, name = 'price') => `<span class="${name}">${text}</span>`;
const product = (offer, stock = IN_STOCK, rest = RELATED) =>
  page(
    `<div class="product"><h1>Blue kettle</h1><div class="offer">${offer}</div>${stock}<button>Add to basket</button></div>${rest}`,
  );
const KETTLE = product(price('$40.00'));
const PRICE_SELECTORS = ['.price', '.offer > span:nth-child(1)', 'xpath:/html/body/main/div[1]/div[1]/span[1]'];
const specs = (rows) =>
  page(`<h1>Rates</h1><table>${rows.map(([a, b]) => `<tr><td>${a}</td><td>${b}</td></tr>`).join('')}</table>`);

describe.each(PRICE_SELECTORS)('a price read by %s', (selector) => {
  test.each([
    ['a new value', product(price('$35.00')), '$35.00'],
    ['words in its place', product(price('Call for price')), 'Call for price'],
    ['a state class', product(price('$30.00', 'price on-sale')), '$30.00'],
    ['a badge after it', product(`${price('$30.00')}<b class="badge">Save 25%</b>`), '$30.00'],
    ['the price of a related product', product(price('$25.00')), '$25.00'],
    ['other related products', product(price('$41.00'), IN_STOCK, '<h2>Reviews</h2><p>None yet</p>'), '$41.00'],
  ])('is left alone by %s', (_name, html, value) => {
    expect(watching(KETTLE, { price: selector })(html)).toEqual(read({ price: value }));
  });

  test.each([
    ['renamed', product(`<div><b class="cost">$35.00</b></div>`)],
    ['beside its struck-out old value', product(`<span class="price old">$40.00</span>${price('$35.00')}`)],
    ['after a deleted old value', product(`<del>${price('$40.00')}</del><ins>${price('$35.00')}</ins>`)],
    ['after a new badge', product(`<span class="badge">Sale</span>${price('$35.00')}`)],
    [
      'below the related products',
      KETTLE.replace(RELATED, '').replace('<main>', `<main>${RELATED}`).replace('40', '35'),
    ],
  ])('is found when %s', (_name, html) => {
    expect(watching(KETTLE, { price: selector })(html).rows).toEqual([{ price: '$35.00' }]);
  });

  test('is not replaced by a related price when it goes, and is read again when it returns', () => {
    const check = watching(KETTLE, { price: selector, stock: '.stock' });
    const soldOut = product('', '<p class="stock sold-out">Sold out</p>');
    expect(check(soldOut)).toEqual(read({ price: null, stock: 'Sold out' }));
    expect(check(soldOut.replace('$25.00', '$40.00'))).toEqual(read({ price: null, stock: 'Sold out' }));
    expect(check(product(price('$44.00')))).toEqual(read({ price: '$44.00', stock: 'In stock' }));
  });

  test('is not replaced by the struck-out price, or by a related price that is new', () => {
    const onSale = product(`${price('$35.00')}<s>${price('$40.00')}</s>`);
    expect(watching(onSale, { price: selector })(product(`<s>${price('$40.00')}</s>`))).toEqual(LOST);
    expect(watching(product(price('$40.00'), IN_STOCK, ''), { price: selector })(product(''))).toEqual(LOST);
  });

  test('is lost on a maintenance page in the same template', () => {
    const closed = page(
      '<div><h1>Down for maintenance</h1><div><span>We expect to be back by 10.00</span></div></div>',
    );
    expect(watching(KETTLE, { price: selector, name: 'h1' })(closed)).toEqual(LOST);
  });
});

test.each([
  ['$10', '<p>Price: <span class="price-b2">$10</span></p><p>Shipping: <span class="ship-b2">$4</span></p>'],
  ['$12', '<p>Shipping: <span class="ship-b2">$10</span></p><p>Price: <span class="price-b2">$12</span></p>'],
  ['$12', '<dl><dt>Shipping</dt><dd>$4</dd><dt>Price</dt><dd>$12</dd></dl>'],
])('a renamed class is found again by its label (%s)', (value, html) => {
  const check = watching(
    '<p>Price: <span class="price-a1">$10</span></p><p>Shipping: <span class="ship-a1">$4</span></p>',
    { price: '.price-a1' },
  );
  expect(check(html)).toEqual(repaired({ price: value }));
  expect(check(html)).toEqual(read({ price: value }));
});

test('a page of one value is followed through a new class, value and template', () => {
  expect(watching('<span class="a1">$10</span>', { price: '.a1' })('<span class="b2">$12</span>')).toEqual(
    repaired({ price: '$12' }),
  );
  const rebuilt =
    '<title>New shop</title><header>Welcome</header><article><h2>Kettles</h2><b class="price">$12</b></article>';
  expect(watching(product(price('$40.00'), IN_STOCK, ''), { price: '.price' })(rebuilt)).toEqual(
    read({ price: '$12' }),
  );
});

test.each([
  ['<p class="price">$4</p><p class="stock">In stock</p>', '.'],
  ['<p id="price">$4</p><p id="stock">In stock</p>', '#'],
])('one field can go from a page that has nothing but the fields (%s)', (html, sign) => {
  const check = watching(html, { price: `${sign}price`, stock: `${sign}stock` });
  expect(check(html.replace(/<p.*?p>/, '').replace('In stock', 'Sold out'))).toEqual(
    read({ price: null, stock: 'Sold out' }),
  );
});

test('the latest figure is still read when the last one moves along', () => {
  const figures = (...all) => `<div>${all.map((figure) => `<span class="rate">${figure}</span>`).join('')}</div>`;
  expect(watching(figures('4.5', '9.5'), { rate: '.rate' })(figures('7.5', '4.5'))).toEqual(read({ rate: '7.5' }));
});

test('two equally likely elements are not chosen between', () => {
  const split = product(`${price('$35.00', 'a')}`).replace(
    /<div class="product">.*?<\/button><\/div>/s,
    (one) => one + one.replace('35', '38'),
  );
  expect(watching(KETTLE, { price: '.offer .price' })(split)).toEqual(LOST);
});

test.each([[['Gold', 'Silver', 'Tin', 'Zinc']], [['2024', '2025', '2026', '2027']]])(
  'a cell follows its row, and is not replaced by the next (%s)',
  ([a, b, c, d]) => {
    const start = () =>
      watching(
        specs([
          [a, '5.1'],
          [b, '7.2'],
          [c, '9.3'],
        ]),
        { rate: 'tr:nth-child(2) > td:nth-child(2)' },
      );
    expect(
      start()(
        specs([
          [a, '7.2'],
          [b, '9.3'],
          [c, '1.4'],
        ]),
      ),
    ).toEqual(read({ rate: '9.3' }));
    expect(
      start()(
        specs([
          [d, '3.3'],
          [a, '5.1'],
          [b, '7.5'],
          [c, '9.3'],
        ]),
      ),
    ).toEqual(repaired({ rate: '7.5' }));
    expect(
      start()(
        specs([
          [a, '5.1'],
          [c, '9.3'],
        ]),
      ),
    ).toEqual(LOST);
    expect(
      start()(
        specs([
          [a, '5.2'],
          [c, '9.4'],
        ]),
      ),
    ).toEqual(LOST);
  },
);

test('a cell keeps its column when the header is reworded and its old figure appears beside it', () => {
  const cases = (headers, fresh, total) =>
    page(
      `<table><tr><th>Area<th>${headers.join('<th>')}<tr><td>North<td>${fresh}<td>${total}<tr><td>South<td>30<td>95</table>`,
    );
  const check = watching(cases(['New cases', 'Total cases'], 1, 2), { total: 'tr:nth-child(2) > td:nth-child(3)' });
  expect(check(cases(['New', 'Total'], 2, 4))).toEqual(read({ total: '4' }));
  expect(check(cases(['Total', 'New'], 7, 3))).toEqual(repaired({ total: '7' }));
});

test('a status stays with its service when the others change', () => {
  const board = (...states) =>
    page(
      `<h1>Status</h1><ul>${['API', 'Web', 'Mail'].map((name, at) => `<li><b>${name}</b><span class="state ${states[at]}">${states[at]}</span></li>`).join('')}</ul>`,
    );
  const check = watching(board('Operational', 'Operational', 'Outage'), { web: 'li:nth-child(2) .state' });
  expect(check(board('Operational', 'Outage', 'Operational'))).toEqual(read({ web: 'Outage' }));
  expect(check(board('Outage', 'Operational', 'Operational'))).toEqual(read({ web: 'Operational' }));
});

test.each(['.post h2', '.post:first-of-type h2', 'xpath://article[1]/h2'])(
  '%s stays on the newest post',
  (selector) => {
    const blog = (...titles) =>
      page(
        `<h1>News</h1>${titles.map((title) => `<article class="post"><h2>${title}</h2><p>All about ${title}</p></article>`).join('')}`,
      );
    const check = watching(blog('Autumn fair', 'Summer fete'), { latest: selector });
    expect(check(blog('Winter market opens', 'Autumn fair', 'Summer fete'))).toEqual(
      read({ latest: 'Winter market opens' }),
    );
    expect(check(blog('Autumn fair', 'Summer fete'))).toEqual(read({ latest: 'Autumn fair' }));
  },
);

test('a heading that is the value may change', () => {
  const status = (text) =>
    page(`<h1>${text}</h1><p>Updated every minute</p><h2>Past incidents</h2><p>None this week</p>`, text);
  const check = watching(status('All systems go'), { status: 'h1' });
  expect(check(status('Scheduled maintenance'))).toEqual(read({ status: 'Scheduled maintenance' }));
});

test('a field that may be absent is absent only on the page itself', () => {
  const tickets = (alert = '') => page(`<h1>Tickets</h1>${alert}<p>The box office opens at nine.</p>`);
  const check = watching(tickets(), { alert: { selector: '#alert', mayBeAbsent: true } });
  expect(check(tickets('<p>We have a new look</p>'))).toEqual(read({ alert: null }));
  expect(check(page('<h1>Welcome back</h1><form><label>Email</label><input></form>', 'Your account'))).toEqual(LOST);
  expect(check(tickets('<p id="alert">On sale now</p>'))).toEqual(read({ alert: 'On sale now' }));
  expect(check(tickets('<p id="note">Sold out again</p>'))).toEqual(read({ alert: null }));
});

test.each([
  ['an attribute', { selector: 'a.get', attribute: 'href' }, '/files/v2.zip'],
  ['an XPath attribute', 'xpath://a[@class="get"]/@href', '/files/v2.zip'],
  ['an XPath text', 'xpath://a[@class="get"]/text()', 'Download'],
  ['every match', { selector: '.tags li', type: 'list' }, ['Linux', 'Mac', 'Windows']],
])('a repaired field still reads %s', (_name, field, value) => {
  const release = (link, tags, file, more) =>
    page(
      `<h1>Tool</h1><a class="${link}" href="/files/${file}">Download <small>zip</small></a><h2>Runs on</h2><ul class="${tags}"><li>Linux</li><li>Mac</li>${more}</ul>`,
    );
  const check = watching(release('get', 'tags', 'v1.zip', ''), { value: field });
  expect(check(release('button', 'chips', 'v2.zip', '<li>Windows</li>'))).toEqual(repaired({ value }));
});

test('a field that reads every match may gain and lose its first', () => {
  const sizes = (...all) =>
    page(`<h1>Shirt</h1><ul class="sizes">${all.map((size) => `<li>${size}</li>`).join('')}</ul><p>Cotton</p>`);
  const check = watching(sizes('Small', 'Medium'), { sizes: { selector: '.sizes li', type: 'list' } });
  for (const now of [['Tiny', 'Small', 'Medium'], ['Medium', 'Tiny'], ['XL']])
    expect(check(sizes(...now))).toEqual(read({ sizes: now }));
});

test('the whole page, and a computed XPath, are taken at their word', () => {
  const check = watching(KETTLE, { all: 'body', count: 'xpath:count(//h3)' });
  expect(check(page('<h3>Something else</h3>')).rows).toEqual([
    { all: expect.stringContaining('Something else'), count: '1' },
  ]);
});

test('a selector that was edited is not held to the old fingerprint', () => {
  const anchors = learnAnchors(parse(KETTLE), recipeOf({ price: '.price' }));
  const edited = recipeOf({ price: '.related .price' });
  expect(locate(parse(KETTLE), edited, anchors)).toEqual({ status: 'found', recipe: edited, gone: [] });
});
