import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';
import { expect } from 'vitest';

export const SCREEN = { width: 1280, height: 900 };

/** A virtual screen on a free display, with a mouse and keyboard that reach the browser's own menus and prompts. */
export async function startDesktop() {
  const size = `${SCREEN.width}x${SCREEN.height}x24`;
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', size, '-nolisten', 'tcp']);
  const [display] = await once(server.stdout, 'data');
  const env = { DISPLAY: `:${String(display).trim()}` };
  const manager = spawn('openbox', [], { env: { ...process.env, ...env }, stdio: 'ignore' });
  const xdotool = async (...args) =>
    (await promisify(execFile)('xdotool', args.map(String), { env: { ...process.env, ...env } })).stdout;

  /** Every window on screen, menus and notifications included. */
  async function windows() {
    const ids = (await xdotool('search', '--onlyvisible', '--name', '').catch(() => '')).split('\n').filter(Boolean);
    const shapes = await Promise.all(ids.map((id) => xdotool('getwindowgeometry', '--shell', id).catch(() => '')));
    return shapes.filter(Boolean).map((shape) => {
      const [id, x, y, width, height] = shape.match(/-?\d+/g).map(Number);
      return { id, x, y, width, height };
    });
  }

  return {
    env,
    xdotool,
    windows,
    click: (x, y, button = 1) => xdotool('mousemove', Math.round(x), Math.round(y), 'sleep', 0.2, 'click', button),
    /** Resolves to the window that `act` makes appear. */
    async newWindow(act) {
      const before = (await windows()).map(({ id }) => id);
      await act();
      const find = async () => (await windows()).find(({ id, width }) => !before.includes(id) && width > 50);
      await expect.poll(find).toBeDefined();
      await pause(500);
      return find();
    },
    close() {
      manager.kill();
      server.kill();
    },
  };
}
