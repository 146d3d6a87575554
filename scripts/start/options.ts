import { resolve } from 'node:path';
import { parseArgs } from 'node:util';

export const USAGE = `Usage: npm start -- [options]

With no options, opens a browser with Fieldwatch and a demo shop.

  --watches FILE   Run the watches of this watch file, not the demo
  --profile DIR    Keep records and history in this folder, over restarts
  --headless       Open no window. With --watches, print each change as a line of JSON
  --build DIR      Run this unpacked Chromium build, and build nothing
  --help           Show this text`;

export interface Options {
  help: boolean;
  headless: boolean;
  watches?: string | undefined;
  profile?: string | undefined;
  build?: string | undefined;
}

export function readOptions(args: string[]): Options {
  const { values } = parseArgs({
    args,
    options: {
      help: { type: 'boolean' },
      headless: { type: 'boolean' },
      watches: { type: 'string' },
      profile: { type: 'string' },
      build: { type: 'string' },
    },
  });
  const { INIT_CWD = '.', DISPLAY, WAYLAND_DISPLAY } = process.env;
  // npm runs scripts in the project's folder, but a path means what it meant where it was typed.
  const path = (given?: string): string | undefined => given && resolve(INIT_CWD, given);
  return {
    help: values.help ?? false,
    headless: values.headless ?? (process.platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY),
    watches: path(values.watches),
    profile: path(values.profile),
    build: path(values.build),
  };
}
