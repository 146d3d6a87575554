import { defineConfig } from 'wxt';

const permissions = [
  'activeTab',
  'alarms',
  'contextMenus',
  'declarativeNetRequestWithHostAccess',
  'notifications',
  'scripting',
  'storage',
  'unlimitedStorage',
];

export default defineConfig({
  imports: false,
  manifestVersion: 3,
  zip: {
    // Firefox's reviewers rebuild the package from its sources. Nothing but what the build reads goes in.
    excludeSources: ['**/*'],
    includeSources: [
      '{components,entrypoints,lib,public}/**',
      '{.npmrc,LICENSE,README.md,package.json,package-lock.json,tsconfig.json,wxt.config.ts}',
    ],
  },
  hooks: {
    // Each file that a page loads costs a round trip to the browser, so the popup shares no chunks with other pages.
    'entrypoints:grouped': (_wxt, groups) => {
      const pages = groups.find((group) => Array.isArray(group)) ?? [];
      const popup = pages.findIndex(({ name }) => name === 'popup');
      groups.push(pages.splice(popup, 1));
    },
  },
  vite: () => ({
    // The charset sniffer needs only the table of labels, not 170 kB of decoders.
    resolve: { alias: { '@exodus/bytes/encoding.js': '@exodus/bytes/encoding-lite.js' } },
    // The one large chunk is PDF.js, which loads only when a PDF is read.
    build: { chunkSizeWarningLimit: 1800 },
  }),
  manifest: ({ browser }) => ({
    name: '__MSG_name__',
    description: '__MSG_description__',
    default_locale: 'en',
    permissions: [...permissions, browser === 'firefox' ? 'menus' : 'offscreen'],
    optional_permissions: ['downloads'],
    optional_host_permissions: ['http://*/*', 'https://*/*'],
    options_ui: { page: 'dashboard.html', open_in_tab: true },
    // Firefox's default policy upgrades requests to https, which would put plain-http sites out of reach.
    content_security_policy: { extension_pages: "script-src 'self'; object-src 'self'" },
    ...(browser === 'firefox'
      ? {
          browser_specific_settings: {
            gecko: {
              id: '{6f1d3c52-8a47-4b0e-9c35-2e7b5d90a4f1}',
              strict_min_version: '140.0',
              data_collection_permissions: { required: ['none'] },
            },
          },
        }
      : { minimum_chrome_version: '124' }),
  }),
});
