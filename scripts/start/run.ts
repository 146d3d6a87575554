import { once } from 'node:events';
import { messageOf } from '@/lib/model/failure';
import { LOOPBACK_HOSTS } from '../support/build-copy';
import { homeFor } from '../support/home';
import { ensureChromium } from '../support/install';
import { launchPlainChromium } from '../support/plain-chromium';
import { ensureBuild } from './build';
import { runDemo } from './demo';
import { asJson, asSentence, followChanges } from './follow';
import type { Options } from './options';
import { progressIn } from './progress';
import { applyWatchFile, type GivenFile, loadWatchFile } from './watch-file';

/** Runs Fieldwatch until `signal`, or until its window is closed. */
export async function run(options: Options, signal: AbortSignal): Promise<void> {
  const { headless } = options;
  const file = options.watches ? await loadWatchFile(options.watches) : undefined;
  ensureChromium();
  const build = ensureBuild(options.build);
  const { home, release } = await homeFor(options.profile);
  // Undone last to first.
  const opened: (() => Promise<void>)[] = [release];
  try {
    // The headless demo has nothing to reach but its own shop.
    const online = file !== undefined || !headless;
    const session = await launchPlainChromium({ home, build, headless, online, hosts: hostsFor(file, headless) }).catch(
      (error) => {
        throw new Error(`The browser did not start. ${adviceOn(messageOf(error))}`);
      },
    );
    opened.push(session.close);
    const progress = progressIn(home);
    if (file) {
      const running = await applyWatchFile(session.api, file, progress);
      console.error(`Running ${running.length} of ${file.watches.length} watches.`);
      if (!options.profile) console.error('History is lost when this stops. Give --profile DIR to keep it.');
    } else opened.push(await runDemo(session, headless));
    console.error('Press Ctrl+C to stop.');
    if (headless) {
      await followChanges(session.api, { progress, wording: file ? asJson : asSentence, signal }).catch((error) => {
        throw session.browser.connected ? error : new Error('The browser stopped. Start again to carry on.');
      });
    } else if (!signal.aborted) {
      await Promise.race([
        once(signal, 'abort'),
        new Promise((closed) => session.browser.once('disconnected', closed)),
      ]);
    }
  } finally {
    for (const close of opened.reverse()) await close();
  }
}

/** With no window nobody can grant a site, and a redirect may lead to any. */
function hostsFor(file: GivenFile | undefined, headless: boolean): string[] {
  if (file && headless) return ['http://*/*', 'https://*/*'];
  const addresses = (file?.watches ?? []).map((watch) => watch?.url).filter((url) => URL.canParse(url));
  return [...LOOPBACK_HOSTS, ...addresses.map((url) => `*://${new URL(url).hostname}/*`)];
}

function adviceOn(fault: string): string {
  if (/already running|Singleton/.test(fault))
    return 'Another run is using this profile: stop it, or give another --profile.';
  if (/sandbox/i.test(fault)) return 'Its sandbox is not available. On Debian, install chromium-sandbox.';
  return fault;
}
