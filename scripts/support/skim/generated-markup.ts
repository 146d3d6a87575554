import fc from 'fast-check';
import type { Series } from './compare';

const TAGS = `div div div span span p p ul li li ol dl dt dd a b i font em section h1 h2 button form label table tbody
  thead tr td th caption colgroup select option optgroup svg g template noscript object pre center x-card`.split(/\s+/);

const ATTRIBUTES = [
  ...['', '', '', ' class="row"', ' class=row', " class='x row'", ' class="ROW"', ' class="r&#111;w"', ' class="list"'],
  ...[' id=list', ' class="name"', ' hidden', ' title="a > b"', ` title='<div class="row">'`, ' a=b="c', ' =x', '/'],
];

const ODDITIES = [
  ...['<br>', '</br>', '<hr>', '<img src=x>', '<col>', '<input type=hidden>', '<base href="/other/">', '<image>'],
  ...[
    '<!-- <li class=row> -->',
    '<!-->',
    '<!--x--!>',
    '<?php <b> ?>',
    '</>',
    '</ div>',
    '<![CDATA[ > <p> ]]>',
    '< p',
    '&amp',
  ],
  ...[
    '<script>"</div><li class=row>"</script>',
    '<script><!--<script></script><p>--></script>',
    '<style>a>b{}</STYLE >',
  ],
  ...['<textarea></li></textarea>', '<title><p></title>', '<iframe><li></iframe>', '<xmp><td></xmp>', '<path/>'],
  ...[
    '<body class=list>',
    '<html lang=de>',
    '</body>',
    '</html>',
    '<head>',
    '</head>',
    '<frameset>',
    '<meta http-equiv=content-language content=fr>',
    '<svg x=y/>',
    '<!--!>',
    '<!--->',
    'é€',
    '<math><mi>',
    '\0',
  ],
];

const ITEMS = [
  ...[
    '.row',
    'li',
    '.list > li',
    '#list .row',
    'ul > li:not(:first-child)',
    'table tr',
    '.list tbody > tr',
    'div > .row',
  ],
  ...[
    'div:nth-of-type(2) li',
    'span + .row',
    'p ~ ul li',
    'li:last-child',
    'div:has(table) ~ div li',
    'li:has(> b)',
    'dd, .row',
  ],
];

const FIELDS = [
  ':scope',
  'b',
  '.name',
  'td:nth-child(2)',
  'div span',
  'li > b',
  ':scope > span',
  '.list b',
  'li + li b',
  ':not(ul *)',
];

const tag = fc.constantFrom(...TAGS);
const attribute = fc.constantFrom(...ATTRIBUTES);
const word = fc.constantFrom('one', 'two ', ' three', '4', '\n');
const fault = fc.oneof(
  fc.constantFrom(...ODDITIES),
  tag.map((name) => `</${name}>`),
  fc.tuple(tag, attribute).map(([name, attributes]) => `<${name.toUpperCase()}${attributes}>`),
);

/** Mostly well-formed, because the short cut soon declines a page that is all faults. */
const { content } = fc.letrec<{ content: string; node: string }>((tie) => {
  const element = (names: fc.Arbitrary<string>, inner: fc.Arbitrary<string>): fc.Arbitrary<string> =>
    fc
      .tuple(names, attribute, inner, fc.nat(19))
      .map(([name, attributes, text, closes]) => `<${name}${attributes}>${text}${closes ? `</${name}>` : ''}`);
  const several = (part: fc.Arbitrary<string>): fc.Arbitrary<string> =>
    fc.array(part, { maxLength: 3 }).map((parts) => parts.join(''));
  const named = (...names: string[]): fc.Arbitrary<string> => fc.constantFrom(...names);
  return {
    content: several(tie('node')),
    node: fc.oneof(
      { maxDepth: 3 },
      { weight: 10, arbitrary: word },
      { weight: 2, arbitrary: fault },
      { weight: 10, arbitrary: element(named('div', 'span', 'p', 'section', 'b'), tie('content')) },
      { weight: 2, arbitrary: element(tag, tie('content')) },
      { weight: 2, arbitrary: element(named('ul'), several(element(named('li'), tie('content')))) },
      {
        weight: 2,
        arbitrary: element(
          named('table'),
          several(element(named('tr'), several(element(named('td'), tie('content'))))),
        ),
      },
    ),
  };
});

const rowShape = fc.constantFrom(
  ['<ul class=list>', '<li class=row>', '</li>', '</ul>'],
  ['<table class=list>', '<tr><td>', '</td></tr>', '</table>'],
);

/** Versions of one page: the same rows, reordered, among changing surroundings. */
const series = fc
  .record({
    item: fc.constantFrom(...ITEMS),
    selectors: fc.shuffledSubarray(FIELDS, { minLength: 1, maxLength: 3 }),
    shape: rowShape,
    cells: fc.array(fc.oneof(fc.constantFrom('<b>1</b>', '<span>2</span>', '<i class=name>3</i>'), content), {
      minLength: 8,
      maxLength: 10,
    }),
    versions: fc.array(
      fc.tuple(
        fc.constantFrom('<!doctype html>', ''),
        content,
        fc.constantFrom('', '<div>', '<p>'),
        content,
        fc.nat(9),
      ),
      {
        minLength: 3,
        maxLength: 3,
      },
    ),
  })
  .map(({ item, selectors, shape: [open, before, after, close], cells, versions }): Series => {
    const rows = cells.map((cell, index) => `${before}${index}${cell}${after}`);
    return {
      item,
      fields: selectors.map((selector, index) => ({
        name: `f${index}`,
        selector,
        type: index === 1 ? 'list' : 'text',
      })),
      pages: versions.flatMap(([doctype, above, wrapper, below, turn], index) => {
        const list = `${open}${[...rows.slice(turn), ...rows.slice(0, turn)].join('')}${close}`;
        // A twin that differs only in an ancestor's attributes, which the selectors may or may not see.
        return ['', ATTRIBUTES[(turn * 3 + index) % ATTRIBUTES.length]].map(
          (attributes) => `${doctype}${above}${wrapper.replace('>', `${attributes}>`)}${list}${below}`,
        );
      }),
    };
  });

export function generatedSeries(seed: number, count: number): Series[] {
  return fc.sample(series, { seed, numRuns: count });
}
