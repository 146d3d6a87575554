import { describe, expect, test } from 'vitest';
import { alreadyMet } from '@/lib/alerts/rules/already-met';
import { replayPolicy } from '@/lib/alerts/rules/replay';
import { DAY, HOUR, MINUTE } from '@/lib/model/time';
import { changesOf } from '@/lib/store/log';
import { unreadTotal } from '@/lib/store/log-totals';
import { saveWatches } from '@/lib/store/watch-edits';
import { usd } from '../../support/values';
import { useAlerting } from './alerting';
import { created, removed, repriced, updated } from './changes';

const alerting = useAlerting();
const list = { item: 'li' };
const price = (when, rest = {}) => ({ when, field: 'price', ...rest });
const note = (when, text) => ({ when, field: 'note', text });
const noted = (to) => updated({ note: ['before', to] });
const flip = (from, to) => updated({ stock: [from, to] });

/** Commits each change as a check of its own, and gives why each was held back. */
async function heldBy(alerts, changes, definition = {}) {
  const watch = await alerting.watch({ ...definition, alerts });
  for (const change of changes) await alerting.commit(watch, [change]);
  return (await changesOf(watch.id)).map((change) => change.heldBy);
}

test.each([
  [
    price('below', { value: 290 }),
    [repriced(310, 283), repriced(283, 279.89)],
    [repriced(283, 290), updated({ price: [usd(5), null] })],
  ],
  [price('above', { value: 10 }), [repriced(9, 11), created({ price: usd(11) })], [repriced(11, 10)]],
  [
    price('drops'),
    [repriced(10, 9.99)],
    [repriced(10, 11), updated({ price: [usd(10), { amount: '9', currency: 'GBP' }] })],
  ],
  [price('drops', { by: 0.1 }), [repriced(0.3, 0.2)], [repriced(0.3, 0.21)]],
  [price('drops', { by: 10, percent: true }), [repriced(19.9, 17.91)], [repriced(100, 90.01)]],
  [price('rises', { by: 50, percent: true }), [repriced(10, 15), repriced(0, 1)], [repriced(10, 14), repriced(10, 1)]],
  [price('updated'), [repriced(1, 2)], [noted('x'), created({ price: usd(1) })]],
  [{ when: 'created' }, [created({})], [removed({}), noted('x')]],
  [{ when: 'removed' }, [removed({})], [created({})]],
  [
    { when: 'becomes', field: 'stock', text: 'In Stock' },
    [flip('x', 'in_stock')],
    [flip('x', 'not_in_stock'), repriced(2, 1, { stock: 'in_stock' })],
  ],
  [note('contains', 'SALE'), [noted('Summer sale!')], [noted('Sold'), repriced(2, 1, { note: 'sale' })]],
  [note('lacks', 'sold out'), [noted('Buy'), noted(null)], [noted('Sold  Out')]],
  [note('matches', '^v\\d+\\.0$'), [noted('v12.0')], [noted('v12.1')]],
  [note('matches', '(a+)+$'), [noted('aa')], [noted(`${'a'.repeat(20_000)}!`)]],
])('%j', async (rule, alerts, held) => {
  const reasons = await heldBy({ rules: [rule] }, [...alerts, ...held]);
  expect(reasons.map(Boolean)).toEqual([...alerts.map(() => false), ...held.map(() => true)]);
});

test('a held change is quiet, is not counted, and names the rule that it missed', async () => {
  const rules = [price('below', { value: 290 }), { when: 'is', field: 'stock', text: 'in stock' }];
  const reasons = await heldBy({ rules }, [
    repriced(310, 283, { stock: 'sold_out' }),
    updated({ stock: ['sold_out', 'in_stock'] }, { price: usd(283) }),
    repriced(283, 300, { stock: 'in_stock' }),
  ]);
  expect(reasons).toEqual(['Alerts only when Stock is “in stock”', undefined, 'Alerts only when Price is below 290']);
  expect(await unreadTotal()).toBe(1);
});

test('with any, one rule is enough', async () => {
  const alerts = { match: 'any', rules: [price('drops', { by: 5, percent: true }), { when: 'created' }] };
  expect(await heldBy(alerts, [created({}), repriced(100, 90), repriced(90, 89)], list)).toEqual([
    undefined,
    undefined,
    'Alerts only when Price drops by 5% or more or a record is added',
  ]);
});

test('in a list, a text rule or a choice of keys picks records', async () => {
  const changes = [repriced(2, 1, { note: 'Oak table' }, 'a'), repriced(2, 1, { note: 'Pine table' }, 'b')];
  expect((await heldBy({ rules: [note('contains', 'oak')] }, changes, list)).map(Boolean)).toEqual([false, true]);
  expect((await heldBy({ records: ['b'] }, changes, list)).map(Boolean)).toEqual([true, false]);
});

test.each([
  ['a field that is gone', { when: 'below', field: 'cost', value: 1 }],
  ['a field that is not a number', { when: 'below', field: 'note', value: 1 }],
  ['a pattern that cannot be used', note('matches', '(')],
])('a rule with %s does not silence the watch', async (_, rule) => {
  expect(await heldBy({ rules: [rule] }, [noted('x')])).toEqual([undefined]);
});

test('lowest ever counts the first value and the history from before the rule, record by record', async () => {
  const watch = await alerting.watch(list);
  await alerting.commit(watch, [repriced(80, 120, {}, 'a')]);
  await saveWatches([{ ...watch, alerts: { rules: [price('lowest')] } }], Date.now());
  for (const [from, to, key] of [
    [120, 90, 'a'],
    [90, 79, 'a'],
    [79, 95, 'a'],
    [95, 79, 'a'],
    [500, 400, 'b'],
  ]) {
    await alerting.commit(watch, [repriced(from, to, {}, key)]);
  }
  expect((await changesOf(watch.id)).slice(1).map(({ quiet }) => !quiet)).toEqual([false, true, false, false, true]);
});

describe('a cooldown of one day', () => {
  async function flap(states, rules = []) {
    const watch = await alerting.watch({ alerts: { cooldownSeconds: 86_400, rules } });
    for (const [index, state] of states.slice(1).entries()) {
      await alerting.commit(watch, [flip(states[index], state)]);
      await alerting.run(15 * MINUTE);
    }
    return watch;
  }

  test('gives one notification for out, in, out, in, and logs every flip', async () => {
    const watch = await flap(['out', 'in', 'out', 'in']);
    await alerting.run(3 * DAY);
    expect(alerting.popups).toEqual(['Kettle\nStock out → in']);
    const held = 'In the cooldown of 1 day after the last alert';
    expect((await changesOf(watch.id)).map((change) => change.heldBy)).toEqual([undefined, held, held]);
  });

  test('ends with the true state when that is not what the user was told', async () => {
    const watch = await flap(['out', 'in', 'out', 'in', 'out']);
    await alerting.run(22 * HOUR);
    expect(alerting.popups).toHaveLength(1);
    await alerting.run(3 * DAY);
    expect(alerting.popups).toEqual(['Kettle\nStock out → in', 'Kettle\nStock in → out']);
    const log = await changesOf(watch.id);
    expect(log.map(({ quiet }) => !quiet)).toEqual([true, false, false, true]);
    expect(await unreadTotal()).toBe(2);
    expect((await replayPolicy(watch, log, Date.now())).flat()).toEqual([log[0], log[3]]);
  });

  test('owes nothing that the rules would hold back', async () => {
    await flap(['out', 'in', 'out', 'in', 'out'], [{ when: 'becomes', field: 'stock', text: 'in' }]);
    await alerting.run(3 * DAY);
    expect(alerting.popups).toHaveLength(1);
  });

  test('holds back no other field and no other record', async () => {
    const watch = await flap(['out', 'in']);
    await alerting.commit(watch, [repriced(10, 9), { ...flip('out', 'in'), recordKey: 'other' }]);
    expect((await changesOf(watch.id)).filter(({ quiet }) => quiet)).toEqual([]);
  });
});

test('the preview counts alerts as checks would have made them, whatever held them back at the time', async () => {
  const watch = await alerting.watch({ ...list, alerts: { muted: true } });
  await alerting.commit(watch, [repriced(310, 283, {}, 'a'), repriced(310, 250, {}, 'b')]);
  await alerting.commit(watch, [repriced(283, 300, {}, 'a')]);
  await alerting.commit(watch, [{ ...repriced(300, 10, {}, 'dismissed'), quiet: true }]);
  await alerting.commit(watch, [repriced(300, 279, {}, 'a')]);
  const edited = { ...watch, alerts: { rules: [price('below', { value: 290 })] } };
  const alerts = await replayPolicy(edited, await changesOf(watch.id), Date.now());
  expect(alerts.map((changes) => changes.length)).toEqual([2, 1]);
});

test('set-up says when the first value meets the rule already', async () => {
  const watch = await alerting.watch({ alerts: { rules: [price('below', { value: 139 })] } });
  expect(await alreadyMet(watch, [{ values: { price: usd(120) } }])).toMatch(/^Already met: Price is below 139/);
  expect(await alreadyMet(watch, [{ values: { price: usd(139) } }])).toBeUndefined();
  expect(await alreadyMet({ ...watch, alerts: undefined }, [{ values: { price: usd(120) } }])).toBeUndefined();
});
