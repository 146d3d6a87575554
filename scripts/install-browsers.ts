import { findFirefox } from './support/find-browser';
import { ensureChromium, ensurePrograms, installPackages } from './support/install';

ensureChromium();
if (!findFirefox() && !installPackages(['firefox-esr'])) {
  throw new Error('Install Firefox, or set FIELDWATCH_FIREFOX to its path.');
}
// The real context menu and permission prompt are driven on a virtual X display.
if (process.platform === 'linux')
  ensurePrograms({ Xvfb: 'xvfb', xauth: 'xauth', xdotool: 'xdotool', openbox: 'openbox' });
