import { expect, test, vi } from 'vitest';
import { digestDue, quietUntil } from '@/lib/alerts/timing';
import { DAY, HOUR, MINUTE, WEEK } from '@/lib/model/time';
import { updateSettings } from '@/lib/store/settings';
import { useAlerting } from './alerting';
import { repriced, updated } from './changes';

const alerting = useAlerting();
const timeZone = 'Europe/Berlin';
const utc = (time) => Date.parse(`2027-${time}Z`);
const written = (time) => time && new Date(time).toISOString().slice(5, 16);
const noted = (text) => updated({ note: ['old', text] });

// Berlin's clocks go from 02:00 to 03:00 on 28 March 2027, and from 03:00 back to 02:00 on 31 October.
test.each([
  ['08:00', '03-26T12:00', ['03-27T07:00', '03-28T06:00', '03-29T06:00']],
  ['08:00', '10-29T12:00', ['10-30T06:00', '10-31T07:00', '11-01T07:00']],
  ['02:30', '03-26T12:00', ['03-27T01:30', '03-28T01:00', '03-29T00:30']],
  ['02:30', '10-29T12:00', ['10-30T00:30', '10-31T00:30', '11-01T01:30']],
])('a daily digest at %s comes once a day from %s, over a clock change', async (digestTime, start, expected) => {
  vi.setSystemTime(utc(start));
  await updateSettings({ alerts: { digestTime, timeZone } });
  const receiver = await alerting.receiver('webhook');
  const watch = await alerting.watch({ alerts: { digest: 'day' } }, receiver);
  const committed = [];
  for (let step = 0; step < 3 * 24 * 2; step++) {
    committed.push(String(step));
    await alerting.commit(watch, [noted(String(step))]);
    await alerting.run(30 * MINUTE);
  }
  expect(receiver.accepted.map(({ at }) => written(at))).toEqual(expected);
  await alerting.run(DAY);
  const sent = receiver.bodies().flatMap(({ data }) => data.watches[0].changes.map(({ diff }) => diff.note.to));
  expect(sent).toEqual(committed);
});

test.each(['03-27T22:00', '10-30T22:00'])(
  'around the clock change after %s, times lie ahead and within a day',
  (start) => {
    for (let at = utc(start); at < utc(start) + 6 * HOUR; at += 10 * MINUTE) {
      for (const digestTime of ['02:00', '02:30', '03:00']) {
        const wait = digestDue('day', at, { digestTime, timeZone }) - at;
        expect(wait > 0 && wait <= 25 * HOUR, `${digestTime} from ${written(at)}`).toBe(true);
      }
    }
  },
);

test('a weekly digest keeps its day and hour over a clock change', () => {
  expect(written(digestDue('week', utc('03-23T12:00'), { timeZone }))).toBe('03-29T06:00');
  expect(written(digestDue('week', utc('03-23T12:00'), { timeZone, digestDay: 0 }))).toBe('03-28T06:00');
});

test('digests missed while the browser was closed come as one, for all watches', async () => {
  const receiver = await alerting.receiver('slack');
  for (const name of ['Kettle', 'Toaster']) {
    await alerting.commit(await alerting.watch({ name, alerts: { digest: 'hour' } }, receiver), [repriced(2, 1)]);
    vi.setSystemTime(Date.now() + WEEK);
  }
  await alerting.run(DAY);
  expect(receiver.texts()).toEqual([expect.stringMatching(/^Hourly digest: 2 changes.*Kettle.*\$2 → \$1.*Toaster/s)]);
  expect(alerting.popups).toHaveLength(1);
});

test('chosen fields go at once, and the rest in the digest', async () => {
  const receiver = await alerting.receiver('webhook');
  const watch = await alerting.watch({ alerts: { digest: 'hour', instantFields: ['price'] } }, receiver);
  await alerting.commit(watch, [repriced(2, 1, {}, 'a'), noted('later')]);
  await alerting.run(MINUTE);
  expect(receiver.bodies()).toMatchObject([{ type: 'watch.changed', data: { changes: [{ recordKey: 'a' }] } }]);
  await alerting.run(HOUR);
  expect(receiver.bodies()[1]).toMatchObject({ type: 'digest', data: { watches: [{ changes: [{ recordKey: '' }] }] } });
});

test.each([
  ['22:00', '07:00', '01-12T20:59', undefined],
  ['22:00', '07:00', '01-12T21:00', '01-13T06:00'],
  ['22:00', '07:00', '01-13T06:00', undefined],
  ['22:00', '07:00', '03-27T23:00', '03-28T05:00'],
  ['22:00', '07:00', '10-31T01:30', '10-31T06:00'],
  ['22:00', '02:30', '10-31T01:10', undefined],
  ['02:30', '07:00', '10-31T01:10', '10-31T06:00'],
  ['09:00', '17:00', '01-12T12:00', '01-12T16:00'],
  ['09:00', '09:00', '01-12T12:00', undefined],
])('quiet hours from %s to %s, at %s, last until %s', (from, to, at, end) => {
  expect(written(quietUntil(utc(at), { quietHours: { from, to }, timeZone }))).toBe(end);
});

test('after quiet hours people get one summary, and a webhook each check; an urgent watch does not wait', async () => {
  await updateSettings({ alerts: { quietHours: { from: '13:00', to: '15:00' }, timeZone } });
  const [chat, hook] = [await alerting.receiver('discord'), await alerting.receiver('webhook')];
  const watch = await alerting.watch({}, chat, hook);
  await alerting.commit(watch, [repriced(3, 2)]);
  await alerting.commit(watch, [repriced(2, 1)]);
  await alerting.commit(await alerting.watch({ name: 'Alarm', alerts: { urgent: true } }, chat), [noted('now')]);
  await alerting.run(HOUR);
  expect([chat.texts(), hook.texts(), alerting.popups]).toEqual([
    [expect.stringMatching(/^Alarm/)],
    [],
    ['Alarm\nNote old → now'],
  ]);
  await alerting.run(HOUR);
  expect(chat.texts().slice(1)).toEqual([expect.stringMatching(/^During quiet hours: 2 changes/)]);
  expect(written(chat.accepted[1].at)).toBe('01-12T14:00');
  expect([hook.accepted.length, alerting.popups.length]).toEqual([2, 2]);
});
