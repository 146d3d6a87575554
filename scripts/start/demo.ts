import { SECOND } from '@/lib/model/time';
import { startShop } from '../demo/shop';
import type { Session } from '../support/plain-chromium';

const USUAL_PORT = 4680;
const FIRST_CHANGE = 5 * SECOND;
const CHANGE_GAP = 20 * SECOND;

/** Opens the demo shop and watches it. Returns the function that closes it. */
export async function runDemo({ api, browser }: Session, headless: boolean): Promise<() => Promise<void>> {
  // The same port keeps the watches of a kept profile working.
  const shop = await startShop(USUAL_PORT).catch(() => startShop());
  const { added } = await api.import(shop.watchFile);
  await api.check(added);
  if (!headless) await (await browser.newPage()).goto(shop.url('/'));
  console.error(`The demo shop is at ${shop.url('/')} and changes every ${CHANGE_GAP / SECOND} seconds.`);
  const timers = [
    setInterval(shop.advance, CHANGE_GAP),
    // Nobody should wait a whole interval to see what a change looks like.
    setTimeout(() => {
      shop.advance();
      api.check(added).catch(() => console.error('The first change will be found at the next scheduled check.'));
    }, FIRST_CHANGE),
  ];
  return () => {
    for (const timer of timers) clearTimeout(timer);
    return shop.site.close();
  };
}
