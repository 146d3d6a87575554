import { describe, test } from 'vitest';
import { browsers, valuesOf } from '../../support/browsers';
import { page } from '../../support/pages';
import { useRig } from '../../support/rig';

const value = { fields: [{ name: 'value', selector: '#p' }] };
const list = { item: 'li', key: ['value'], fields: [{ name: 'value', selector: ':scope' }] };
const drawn = (body, script) => page(`${body}<script>${script}</script>`);
const addRow = `const add = () => rows.append(Object.assign(document.createElement('li'), { textContent: 'r' + rows.children.length }));`;

describe.each(browsers)('%s', (_, launch) => {
  const rig = useRig({}, launch);

  test.concurrent.for([
    [
      'a value that a timer fills in',
      value,
      drawn('<p id="p">$5</p>', `setTimeout(() => p.textContent = '$10', 1500)`),
      ['$10'],
    ],
    [
      'a list that is drawn a row at a time',
      list,
      drawn(
        '<ul id="rows"></ul>',
        `${addRow} add(); const id = setInterval(() => rows.children.length < 3 ? add() : clearInterval(id), 900)`,
      ),
      ['r0', 'r1', 'r2'],
    ],
    [
      'the label that a stylesheet shows',
      value,
      page(
        '<style>.out .yes { display: none } i { visibility: hidden }</style><p id="p" class="out"><b class="yes">In stock</b><i>x</i><b>Sold out</b></p>',
      ),
      ['Sold out'],
    ],
    [
      'a shadow root',
      { fields: [{ name: 'value', selector: '#host >>> b' }] },
      drawn('<div id="host"></div>', `host.attachShadow({ mode: 'open' }).innerHTML = '<b>inside</b>'`),
      ['inside'],
    ],
    [
      'a block that a script put in a paragraph',
      { fields: [{ name: 'value', selector: '#p > div' }] },
      drawn('<p id="p"></p>', `p.append(Object.assign(document.createElement('div'), { textContent: 'nested' }))`),
      ['nested'],
    ],
    [
      'a value that is drawn when it comes into view',
      value,
      drawn(
        '<div style="height: 4000px"></div><p id="p"></p>',
        `new IntersectionObserver(([e]) => e.isIntersecting && (p.textContent = 'seen')).observe(p)`,
      ),
      ['seen'],
    ],
    [
      'a page that shows a dialog, and waits to be measured',
      value,
      drawn(
        '<p id="p"></p>',
        `alert('Hello'); new ResizeObserver(([e]) => p.textContent = e.contentRect.width > 600 ? 'wide' : 'narrow').observe(p)`,
      ),
      ['wide'],
    ],
    [
      'a list behind a button that is clicked until it goes',
      {
        ...list,
        render: {
          steps: [
            { action: 'click', selector: '#consent', optional: true },
            { action: 'click', selector: '#more', times: 9 },
          ],
        },
      },
      drawn(
        '<ul id="rows"></ul><button id="more">More</button>',
        `${addRow} add(); more.onclick = () => { add(); more.hidden = rows.children.length > 2 }`,
      ),
      ['r0', 'r1', 'r2'],
    ],
    [
      'the page that a click leads to',
      {
        ...value,
        render: {
          steps: [
            { action: 'click', selector: 'a' },
            { action: 'wait', selector: '#p' },
          ],
        },
      },
      ({ path }) => page(path.endsWith('?on') ? '<p id="p">second</p>' : '<a href="?on" target="_blank">Go</a>'),
      ['second'],
    ],
  ])('reads %s', async ([, definition, route, expected], { expect }) => {
    const watch = await rig.watch({ render: {}, ...definition }, route);
    expect(await watch.check()).toMatchObject({ outcome: 'baseline' });
    expect((await valuesOf(watch)).map((values) => values.value).sort()).toEqual(expected);
  });
});
