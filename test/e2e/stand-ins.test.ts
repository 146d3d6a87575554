import { expect, test } from 'vitest';
import { page } from '../support/pages';
import { useRig } from '../support/rig';

const rig = useRig();

test('a page that has nothing but its list can be empty, and is still told from a blank one', async () => {
  const watch = await rig.watch({ item: '#jobs li', missLimit: 1, fields: [{ name: 'name', selector: ':scope' }] });
  const jobs = (rows) => `<ul id="jobs">${rows}</ul>`;
  expect(await watch.outcomes(jobs(''), jobs('<li>Cook'), '', jobs(''))).toEqual([
    'baseline',
    'changed',
    'failed',
    'changed',
  ]);
  expect(await watch.changes()).toMatchObject([{ type: 'created' }, { type: 'removed' }]);
});

test('a notice that is waited for may speak of maintenance', async () => {
  const watch = await rig.watch({ fields: [{ name: 'notice', selector: '#alert', mayBeAbsent: true }] });
  const notice = page('<p id="alert">Down for maintenance tonight</p>');
  expect(await watch.outcomes(page('<p>All is well</p>'), notice)).toEqual(['baseline', 'changed']);
});
