import { expect, onTestFinished, test } from 'vitest';
import { priced, priceField } from '../../support/pages';
import { receiverOn, SIGNING_SECRET } from '../../support/receivers';
import { useRig } from '../../support/rig';

const rig = useRig();

async function open(route) {
  const tab = await rig.extension.context.newPage();
  onTestFinished(() => tab.close());
  await tab.goto(rig.extension.url(`dashboard.html#/${route}`));
  return tab;
}

test('a channel is added, tested and given a watch, and a refused alert is resent from the log', async () => {
  const hook = receiverOn(rig.site, 'webhook');
  const watch = await rig.watch({ ...priceField, name: 'Kettle' }, priced('$10'));
  const tab = await open('channels');
  await tab.getByRole('button', { name: 'Webhook' }).click();
  const dialog = tab.getByRole('dialog');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await dialog.getByText('Fill this in').waitFor();

  await dialog.getByLabel('Address').fill(hook.channel.url);
  await dialog.getByLabel('Extra headers').fill('X-Team: ops');
  await dialog.getByRole('button', { name: 'Send a test' }).click();
  await dialog.getByText(/refused the credentials \(401\)/).waitFor();
  await dialog.getByLabel('Signing secret').fill(SIGNING_SECRET);
  await dialog.getByRole('button', { name: 'Send a test' }).click();
  await dialog.getByText(/test was accepted/).waitFor();
  expect(hook.accepted[0].headers['x-team']).toBe('ops');

  await dialog.getByLabel('Kettle').check();
  await dialog.getByRole('button', { name: 'Save' }).click();
  await tab.getByText(/Used by 1 watch/).waitFor();
  hook.interfere = () => ({ status: 400, body: 'Not today' });
  await watch.outcomes(undefined, priced('$9'));
  const row = tab.getByRole('row', { name: /Kettle/ });
  await row.getByText(/It said: Not today/).waitFor();

  hook.interfere = undefined;
  await row.getByRole('button', { name: 'Resend' }).click();
  await row.getByText('Delivered').waitFor();
  expect(hook.bodies().map(({ type }) => type)).toEqual(['test', 'watch.changed']);
});

test('the editor previews a rule on past history, says when it is met already, and saves it', async () => {
  const watch = await rig.watch(priceField);
  await watch.outcomes(...['$310', '$283', '$300', '$279.89'].map(priced));
  const tab = await open(`edit/${watch.id}`);
  await tab.getByRole('button', { name: 'Add a rule' }).click();
  await tab.getByLabel('Rule 1: value').pressSequentially('290');
  await tab.getByText('Would have alerted 2 times').waitFor();
  await tab.getByText(/Already met: Price is below 290/).waitFor();
  await tab.getByRole('button', { name: /^Save/ }).click();
  await expect
    .poll(async () => (await watch.status()).alerts)
    .toEqual({ rules: [{ when: 'below', field: 'price', value: 290 }] });
});

test('quiet hours are saved as they are set', async () => {
  const tab = await open('settings');
  await tab.getByRole('switch', { name: 'Quiet hours' }).check();
  await tab.getByLabel('Until').fill('06:30');
  await expect
    .poll(async () => (await rig.extension.api.export()).settings.alerts)
    .toEqual({ quietHours: { from: '22:00', to: '06:30' } });
});
