import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { page } from './pages';

/** Bundles an app with its framework, and returns the route of a page that runs it and may not be framed. */
export async function serveApp(site, name) {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(`apps/${name}.js`, import.meta.url))],
    bundle: true,
    write: false,
    define: { 'process.env.NODE_ENV': '"production"' },
  });
  site.set(`/${name}.js`, { body: outputFiles[0].text, headers: { 'content-type': 'text/javascript' } });
  return {
    body: page(`<div id="app"></div><script src="/${name}.js"></script>`),
    headers: {
      'x-frame-options': 'DENY',
      'content-security-policy': "default-src 'self'; frame-ancestors 'none'",
      'set-cookie': 'token=abc; SameSite=Strict',
    },
  };
}

export function json(value, headers = {}) {
  return { body: JSON.stringify(value), headers: { 'content-type': 'application/json', ...headers } };
}
