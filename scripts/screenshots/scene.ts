import type { FieldInput } from '@/lib/model/field';
import type { WatchInput } from '@/lib/model/watch';
import { startShop } from '../demo/shop';
import type { Extension } from '../support/extension';
import { loadInPage } from '../support/in-browser';
import type { Route, Site } from '../support/site';
import type * as Spreading from './spread-over-days';

const STEPS = 8;
const EVIDENCE_DELAY_MS = 3000;

const page = (title: string, body: string): string =>
  `<!doctype html><html lang="en"><title>${title}</title><main><h1>${title}</h1>${body}</main>`;

function terms(step: number): string {
  const [days, payer] = step < STEPS ? ['30 days', 'We pay'] : ['14 days', 'You pay'];
  return page(
    'Returns policy',
    `<p>Every parcel is insured, and we send a tracking number as soon as it has left our warehouse.</p>
     <p>You may return any unused item within ${days} of delivery. ${payer} for the return postage.</p>
     <p>Refunds are made to the original means of payment within five working days of the parcel reaching us.</p>`,
  );
}

function permits(step: number): string {
  const rows = [
    ['P-2041', '12 Harbour Road', step < STEPS - 1 ? 'Under review' : 'Approved'],
    ['P-2044', '3 Mill Lane', 'Under review'],
    ['P-2047', '88 Station Street', step < 4 ? 'Received' : 'Under review'],
    ...(step < 6 ? [] : [['P-2052', '5 Orchard Close', 'Received']]),
  ];
  const cells = (row: string[]): string => `<tr><td>${row.join('</td><td>')}</td></tr>`;
  return page('Planning permits', `<table><tbody>${rows.map(cells).join('')}</tbody></table>`);
}

function account(step: number): Route {
  return step < STEPS - 2
    ? page('Your order', '<p>Status: <b>Being packed</b></p>')
    : page('Sign in', '<form><input name="email"><input type="password"><button>Sign in</button></form>');
}

/** Fills the extension with ten days of real checks on loopback sites. The caller closes their server. */
export async function stageScene({ api, dashboard }: Extension): Promise<Site> {
  const shop = await startShop();
  const { site } = shop;
  const watch = (name: string, host: string, tag: string, rest: Partial<WatchInput>): WatchInput => ({
    id: host,
    name,
    url: site.url(`/${host}`, `${host}.localhost`),
    tags: [tag],
    ...rest,
  });
  const column = (name: string, index: number): FieldInput => ({ name, selector: `td:nth-child(${index + 1})` });
  const watches = [
    ...shop.watchFile.watches.map((demo) => ({ ...demo, everySeconds: 3600, tags: ['shopping'] })),
    watch('Returns policy', 'outfitters', 'legal', { preset: 'page', everySeconds: 86_400 }),
    watch('Planning permits', 'council', 'home', { item: 'tr', fields: ['Permit', 'Address', 'Status'].map(column) }),
    watch('Order status', 'bikes', 'shopping', { fields: [{ name: 'Status', selector: 'p b' }] }),
    watch('Reservoir level', 'water', 'home', { fields: [{ name: 'Level', selector: 'b', type: 'number' }] }),
  ];
  await api.import({ fieldwatch: 1, settings: { hostGapMs: 0 }, watches });

  const stepTimes: number[] = [];
  for (let step = 0; step <= STEPS; step++) {
    site.set('/outfitters', { body: terms(step), etag: `"${step < STEPS}"` });
    site.set('/council', permits(step));
    site.set('/bikes', account(step));
    site.set('/water', page('Reservoir', `<p>Level: <b>${[61, 63, 62, 66, 70, 69, 74, 78, 78][step]}</b></p>`));
    if (step === STEPS) await api.markRead();
    stepTimes.push(Date.now());
    await api.check();
    shop.advance();
  }
  await api.import({ fieldwatch: 1, settings: { hostGapMs: 1000 }, watches: [] });
  // Evidence is stored a moment after its check.
  await dashboard.waitForTimeout(EVIDENCE_DELAY_MS);
  const call = await loadInPage<typeof Spreading>(dashboard, new URL('spread-over-days.ts', import.meta.url));
  await call('spreadOverDays', stepTimes);
  return site;
}
