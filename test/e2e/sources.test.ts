import { describe, expect, test } from 'vitest';
import { json } from '../support/apps';
import { browsers, valuesOf } from '../support/browsers';
import { page } from '../support/pages';
import { makePdf } from '../support/pdf';
import { useRig } from '../support/rig';

const as = (type, body) => ({ body, headers: { 'content-type': type } });
const pdf = (...lines) => as('application/pdf', makePdf([lines]));

describe.each(browsers)('%s', (_, launch) => {
  const rig = useRig({}, launch);
  const offers = {
    source: 'json',
    item: '$.offers[*]',
    fields: [
      { name: 'id', selector: '$.id' },
      { name: 'price', selector: '$.price', type: 'money' },
    ],
  };

  test('a JSON API gets its headers and POST body, and numbers are read as written in any language', async () => {
    const request = {
      method: 'POST',
      headers: { 'x-api-key': 'k1', 'content-type': 'application/json' },
      body: '{"q":1}',
    };
    const answer = (price) =>
      as(
        'application/json',
        `{"offers":[{"id":9007199254740993,"price":${price}},{"id":9007199254740992,"price":1e3}]}`,
      );
    const watch = await rig.watch({ ...offers, request, locale: 'de' });
    expect(await watch.outcomes(answer('1.015'), json({ error: 'busy' }), answer('1.0150'), answer('2.5'))).toEqual([
      'baseline',
      'failed',
      'unchanged',
      'changed',
    ]);
    expect(watch.requests()[0]).toMatchObject({ method: 'POST', body: '{"q":1}', headers: request.headers });
    expect(await watch.changes()).toMatchObject([
      { values: { id: '9007199254740993' }, diff: { price: { from: { amount: '1.015' }, to: { amount: '2.5' } } } },
    ]);
  });

  test('JSON in a page’s script is read without running it', async () => {
    const state = (price) =>
      page(`<script id="state">window.state = {offers: [{id: 'a', price: ${price}}]}; fetch('/ran')</script>`);
    const watch = await rig.watch({ ...offers, key: ['id'], embedded: '#state' });
    expect(await watch.outcomes(state(5), state(6))).toEqual(['baseline', 'changed']);
    expect(rig.site.requestsTo('/ran')).toEqual([]);
  });

  test('a feed gives its fields, whatever its encoding and small faults, and a cut-off one fails', async () => {
    const item = (
      id,
    ) => `<item><guid>${id}</guid><title>Café&nbsp;& bar ${id}</title><link>/news/${id}?utm_source=rss</link>
      <pubDate>Sun, 01 Mar 2026 11:00:00 +0100</pubDate><description>Open<br>late</description></item>`;
    const text = (...ids) =>
      `<?xml version="1.0" encoding="ISO-8859-1"?><rss><channel>${ids.map(item).join('')}</channel></rss>`;
    const feed = (source) => as('application/rss+xml', Buffer.from(source, 'latin1'));
    const watch = await rig.watch({ source: 'feed' });
    expect(await watch.outcomes(feed(text(1)), feed(text(2, 1).slice(0, -40)), feed(text(2, 1)))).toEqual([
      'baseline',
      'failed',
      'changed',
    ]);
    expect(await watch.changes()).toMatchObject([
      {
        type: 'created',
        values: {
          title: 'Café & bar 2',
          link: rig.site.url('/news/2'),
          published: expect.stringMatching(/^2026-03-01T10:00/),
          summary: 'Open late',
        },
      },
    ]);
  });

  test('XML is read by XPath through default and prefixed namespaces', async () => {
    const rates = `<g:Envelope xmlns:g="urn:g" xmlns="urn:rates"><Rate code="USD"><Value><![CDATA[1.08]]></Value>
      <x:Note xmlns:x="urn:x">firm</x:Note></Rate></g:Envelope>`;
    const fields = [
      { name: 'code', selector: 'xpath:@code' },
      { name: 'rate', selector: 'xpath:Value/text()', type: 'number' },
      { name: 'note', selector: 'xpath:x:Note' },
    ];
    const watch = await rig.watch(
      { source: 'xml', item: 'xpath:/g:Envelope/Rate', key: ['code'], fields },
      as('text/xml', rates),
    );
    expect(await watch.check()).toMatchObject({ outcome: 'baseline' });
    expect(await valuesOf(watch)).toEqual([{ code: 'USD', rate: 1.08, note: 'firm' }]);
  });

  test('entities that expand without end are refused', async () => {
    const levels = Array.from({ length: 12 }, (_, n) => `<!ENTITY e${n + 1} "${`&e${n};`.repeat(10)}">`).join('');
    const bomb = `<!DOCTYPE r [<!ENTITY e0 "ha">${levels}]><r>&e12;</r>`;
    const watch = await rig.watch({ source: 'xml', fields: [{ name: 'r', selector: 'r' }] }, as('text/xml', bomb));
    expect(await watch.check()).toMatchObject({ outcome: 'failed' });
  });

  test('a PDF changes with its text, not with its bytes', async () => {
    const watch = await rig.watch({ source: 'pdf' });
    const madeAgain = as('application/pdf', makePdf([['Fee: £120']], { trailer: '/ID [<02> <02>]' }));
    expect(await watch.outcomes(pdf('Fee: £120'), madeAgain, pdf('Fee: £150'))).toEqual([
      'baseline',
      'unchanged',
      'changed',
    ]);
    expect(await watch.changes()).toMatchObject([{ diff: { text: { from: 'Fee: £120', to: 'Fee: £150' } } }]);
  });

  test('the PDFs that a list links to are read', async () => {
    const list = (...names) =>
      page(`<ul>${names.map((name) => `<li><a href="/${name}.pdf">${name}</a></li>`).join('')}</ul>`);
    rig.site.set('/may.pdf', pdf('Minutes of May'));
    rig.site.set('/june.pdf', pdf('Minutes of June'));
    const fields = [
      { name: 'link', selector: 'a', attribute: 'href', type: 'url' },
      { name: 'text', selector: ':scope', detail: true },
    ];
    const watch = await rig.watch({ item: 'li', key: ['link'], detail: { link: 'link' }, fields });
    expect(await watch.outcomes(list('may'), list('june', 'may'))).toEqual(['baseline', 'changed']);
    expect(await watch.changes()).toMatchObject([{ type: 'created', values: { text: 'Minutes of June' } }]);
  });
});
