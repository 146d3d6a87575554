import type { Page } from 'playwright-core';
import { type Extension, launchExtension } from '../support/extension';
import { chooseMenuItem, panelOf } from '../support/picker';
import { startSite } from '../support/site';
import { type Figure, median, type Suite } from '../support/suites';

const PAGE_BYTES = 2_000_000;
const TARGET = 100;
const ROUNDS = 5;

function filled(row: (index: number) => string): string {
  let rows = '';
  for (let index = 0; rows.length < PAGE_BYTES; index++) rows += row(index);
  return rows;
}

const words = 'Made to last, packed with care and sent within two working days. '.repeat(4);
const pages = {
  'product grid': `<main class="grid" style="display:grid;grid-template-columns:repeat(4,1fr)">${filled(
    (index) => `<article class="card" data-sku="K${index}"><div class="card-media"><span class="badge">New</span></div>
      <div class="card-body"><h2 class="card-title"><a href="/products/${index}">Kettle number ${index}</a></h2>
      <p class="card-note">${words}</p><ul class="tags"><li>Steel</li><li>Line ${index % 7}</li></ul>
      <div class="card-offer"><span class="price">$${20 + (index % 900)}.50</span><span class="stock">In stock</span></div>
      <button class="add">Add to basket</button></div></article>`,
  )}</main>`,
  table: `<table id="permits"><thead><tr><th>Number<th>Applicant<th>Fee<th>Filed<th>Note<tbody>${filled(
    (index) => `<tr><td><a href="/permits/${index}">P-${index}</a></td><td>Applicant ${index}</td>
      <td class="price">$${100 + index}</td><td>2026-03-${10 + (index % 18)}</td><td>${words}</td></tr>`,
  )}</table>`,
};

/** The browser stamps a click when the button comes up, so time spent waiting for the page's thread counts. */
const NOTE_CLICK = `<script>
  addEventListener('click', (event) => (window.clickedAt = Math.round(performance.timeOrigin + event.timeStamp)), true);
</script>`;

/** Resolves to the time of the first frame painted with the list's records in the panel. */
const UNTIL_SHOWN = `new Promise((resolve) => {
  const look = () => document.querySelector('fieldwatch-picker')?.shadowRoot.querySelector('.records td')
    ? setTimeout(() => resolve(Date.now())) : requestAnimationFrame(look);
  requestAnimationFrame(look);
})`;

async function timed(page: Page, act: () => Promise<number>): Promise<number> {
  const [shownAt, actedAt] = await Promise.all([page.evaluate<number>(UNTIL_SHOWN), act()]);
  return shownAt - actedAt;
}

/** Each round is on a freshly loaded page, so none of the picker's code has run there before. */
async function round(extension: Extension, url: string): Promise<{ click: number; menu: number }> {
  const page = await extension.context.newPage();
  const price = page.locator('.price').nth(1);
  await page.goto(url);
  const { x, y } = (await price.boundingBox()) ?? { x: 0, y: 0 };
  await chooseMenuItem(extension, page);
  await panelOf(page).waitFor();
  await page.mouse.move(x + 8, y + 8);
  // About as long as a person takes to move to their target.
  await page.waitForTimeout(800);
  const click = await timed(page, async () => {
    await page.mouse.click(x + 8, y + 8);
    return page.evaluate<number>('clickedAt');
  });

  await page.reload();
  await page.mouse.click(x + 8, y + 8, { button: 'right' });
  await page.waitForTimeout(800);
  const menu = await timed(page, () => chooseMenuItem(extension, page));
  await page.close();
  return { click, menu };
}

export const measure: Suite = async () => {
  const [site, extension] = await Promise.all([startSite(), launchExtension()]);
  const figures: Figure[] = [];
  try {
    for (const [name, body] of Object.entries(pages)) {
      site.set('/', `<!doctype html><html lang="en"><title>Large page</title>${NOTE_CLICK}${body}`);
      const rounds = [];
      while (rounds.length < ROUNDS) rounds.push(await round(extension, site.url('/')));
      for (const [way, label] of [
        ['click', 'a click'],
        ['menu', 'the menu item, injection included,'],
      ] as const) {
        const time = median(rounds.map((times) => times[way]));
        figures.push({
          name: `2 MB ${name}: from ${label} to its records on screen`,
          measured: `${time} ms`,
          target: `${TARGET} ms`,
          met: time <= TARGET,
        });
      }
    }
  } finally {
    await Promise.all([extension.close(), site.close()]);
  }
  return figures;
};
