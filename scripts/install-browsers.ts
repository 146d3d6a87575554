import { findChromium } from './support/find-browser';

if (!findChromium()) throw new Error('Install Chromium, or set FIELDWATCH_CHROMIUM to its path.');
