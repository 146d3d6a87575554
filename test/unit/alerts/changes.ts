import { usd } from '../../support/values';

export const shop = {
  name: 'Kettle',
  url: 'https://shop.example/kettle',
  fields: [
    { name: 'price', selector: '.price', type: 'money' },
    { name: 'stock', selector: '.stock', type: 'enum' },
    { name: 'note', selector: '.note' },
  ],
};

/** An update of each `field: [from, to]`. */
export function updated(moves, others = {}, recordKey = '') {
  const each = (pick) => Object.fromEntries(Object.entries(moves).map(([name, move]) => [name, pick(move)]));
  return {
    recordKey,
    type: 'updated',
    diff: each(([from, to]) => ({ from, to })),
    values: { ...others, ...each(([, to]) => to) },
    raw: {},
  };
}

export const repriced = (from, to, others = {}, recordKey = '') =>
  updated({ price: [usd(from), usd(to)] }, others, recordKey);
export const created = (values, recordKey = 'new') => ({ recordKey, type: 'created', diff: {}, values, raw: {} });
export const removed = (values, recordKey = 'new') => ({ ...created(values, recordKey), type: 'removed' });
