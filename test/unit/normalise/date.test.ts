import { afterEach, expect, test, vi } from 'vitest';
import { DAY, HOUR } from '@/lib/model/time';
import { changes, NOW, read, valueIn } from './read';

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['2026-03-04', 'en', '2026-03-04'],
  ['03/04/2026', 'en-US', '2026-03-04'],
  ['03/04/2026', 'en-GB', '2026-04-03'],
  ['25/04/2026', 'en-US', '2026-04-25'],
  ['3.4.26', 'de', '2026-04-03'],
  ['26/04/03', 'ja', '2026-04-03'],
  ['20260304', 'en', '2026-03-04'],
  ['Wednesday, March 4th, 2026', 'en', '2026-03-04'],
  ['04-Mar-26', 'en', '2026-03-04'],
  ['Stand: 4. März 2026', 'de', '2026-03-04'],
  ['4. März 2026', undefined, '2026-03-04'],
  ['1er août 2026', 'fr', '2026-08-01'],
  ['mar, 5 de enero de 2027', 'es', '2027-01-05'],
  ['4 марта 2026 г.', 'ru', '2026-03-04'],
  ['4 listopada 2026', 'pl', '2026-11-04'],
  ['4. listopada 2026.', 'hr', '2026-10-04'],
  ['2026. március 4.', 'hu', '2026-03-04'],
  ['4 NİSAN 2026', 'tr', '2026-04-04'],
  ['ngày 4 tháng 3 năm 2026', 'vi', '2026-03-04'],
  ['2026년 3월 4일', 'ko', '2026-03-04'],
  ['令和8年3月4日', 'ja', '2026-03-04'],
  ['4 มี.ค. 2569', 'th', '2026-03-04'],
  ['٤ مارس ٢٠٢٦', 'ar', '2026-03-04'],
  ['۱۳ اسفند ۱۴۰۴', 'fa', '2026-03-04'],
  ['4 במרץ 2026', 'he', '2026-03-04'],
  ['4 сакавіка 2026', 'ru', '2026-03-04'],
  ['Mar 4 ’26 at 10:30', 'en', '2026-03-04T10:30:00.000Z'],
  ['March 2026', 'en', '2026-03'],
  ['Dec 30', 'en', '2026-12-30'],
  ['2026-03-04T10:00:00+02:00', 'en', '2026-03-04T08:00:00.000Z'],
  ['2026-03-04T10:00:00-0500', 'en', '2026-03-04T15:00:00.000Z'],
  ['2026-03-04 10:00:00 UTC', 'en', '2026-03-04T10:00:00.000Z'],
  ['Wed, 04 Mar 2026 10:00:00 -0800', 'en', '2026-03-04T18:00:00.000Z'],
  ['Wed Mar 04 2026 10:00:00 GMT+0530', 'en', '2026-03-04T04:30:00.000Z'],
  ['March 4, 2026 at 12:05 a.m.', 'en', '2026-03-04T00:05:00.000Z'],
  ['July 4, 2026 3pm ET', 'en', '2026-07-04T19:00:00.000Z'],
  ['March 4, 2026 3pm ET', 'en', '2026-03-04T20:00:00.000Z'],
  ['4 March 2026, 10:00-12:00', 'en', '2026-03-04T10:00:00.000Z'],
  ['04.03.2026, 14.30 Uhr', 'de', '2026-03-04T14:30:00.000Z'],
  ['um 10:30 am 4. März 2026', 'de', '2026-03-04T10:30:00.000Z'],
  ['um 12:30 am 4. März 2026', 'de', '2026-03-04T12:30:00.000Z'],
  ['le 4 mars 2026 à 14h30 et plus', 'fr', '2026-03-04T14:30:00.000Z'],
  ['2026年3月4日 下午3:05', 'zh', '2026-03-04T15:05:00.000Z'],
  ['1772618400', 'en', '2026-03-04T10:00:00.000Z'],
])('%s in %s is %s', async (text, locale, value) => {
  expect(await valueIn('date', text, locale)).toBe(value);
});

test('a country’s address settles the order that a bare "en" leaves open', async () => {
  expect((await read('date', '03/04/2026', { locale: 'en', baseUrl: 'https://example.co.uk/' })).value).toBe(
    '2026-04-03',
  );
});

test('the machine’s zone plays no part', async () => {
  vi.stubEnv('TZ', 'Pacific/Auckland');
  expect(new Date(NOW).getHours()).toBe(1);
  expect(await valueIn('date', '2026-03-04 10:00')).toBe('2026-03-04T10:00:00.000Z');
  expect(await valueIn('date', '4 March 2026')).toBe('2026-03-04');
});

test.each(['31 February 2026', '2026-02-30', 'To be announced', 'Match 5'])('%s is no date', async (text) => {
  expect(await read('date', text)).toEqual({ value: null, compared: text, raw: text });
});

test.each([
  ['3 hours ago', 'en', -3 * HOUR],
  ['Posted about an hour ago', 'en', -HOUR],
  ['2d ago', 'en', -2 * DAY],
  ['1 day, 2 hours ago', 'en', -26 * HOUR],
  ['in 2 days', 'en', 2 * DAY],
  ['Yesterday', 'en', -DAY],
  ['vor 3 Stunden', 'de', -3 * HOUR],
  ['vor einem Tag', undefined, -DAY],
  ['vorgestern', 'de', -2 * DAY],
  ['il y a 2 jours', 'fr', -2 * DAY],
  ['hace una hora', 'es', -HOUR],
  ['2 dias atrás', 'pt', -2 * DAY],
  ['5 часов назад', 'ru', -5 * HOUR],
  ['час назад', 'ru', -HOUR],
  ['2 dni temu', 'pl', -2 * DAY],
  ['3 saat önce', 'tr', -3 * HOUR],
  ['3時間前', 'ja', -3 * HOUR],
  ['3小时前', 'zh', -3 * HOUR],
  ['3시간 전', 'ko', -3 * HOUR],
  ['قبل ساعتين', 'ar', -2 * HOUR],
])('%s in %s is an instant within a range', async (text, locale, distance) => {
  const { value, span } = await read('date', text, { locale });
  expect(Date.parse(value)).toBe(NOW + distance);
  expect(span[0]).toBeLessThan(NOW + distance);
  expect(span[1]).toBeGreaterThan(NOW + distance);
});

test.each([
  ['1 hour ago', '2 hours ago', HOUR],
  ['59 minutes ago', '1 hour ago', 60_000],
  ['5 hours ago', 'yesterday', 2 * HOUR],
  ['6 days ago', 'last week', DAY],
  ['30+ days ago', '30+ days ago', 20 * DAY],
  ['3 days ago', 'Dec 30, 2026', DAY],
  ['Dec 30', 'Dec 30, 2026', DAY],
  ['Dec 30', 'December 30', 300 * DAY],
  ['Today 10:32', 'Yesterday 10:32', 6 * HOUR],
  ['Yesterday 10:32', '1 Jan 2027 10:32', DAY],
  ['4 March 2026', '2026-03-04', DAY],
])('%s to %s is no change', async (from, to, later) => {
  expect(await changes('date', from, to, { later })).toBe(false);
});

test.each([
  ['3 days ago', '5 minutes ago'],
  ['yesterday', 'just now'],
  ['today', 'tomorrow'],
  ['Today 09:32', 'Today 11:05'],
  ['Dec 30', 'Dec 31'],
  ['5–7 March 2027', '5–8 March 2027'],
  ['March 5–7, 2027', 'March 5–8, 2027'],
  ['5 March – 7 April 2027', '6 March – 7 April 2027'],
  ['5 March 2027 – 7 April 2027', '5 March 2027 – 7 May 2027'],
  ['5 March 2027 – 7 April 2027', '5 March 2027 – 7 April 2028'],
  ['4 March 2026, 10:00-12:00', '4 March 2026, 10:00-13:00'],
])('%s to %s is a change', async (from, to) => {
  expect(await changes('date', from, to)).toBe(true);
});
