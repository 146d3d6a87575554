export { default as browser } from 'webextension-polyfill';

export const isFirefox: boolean = import.meta.env.BROWSER === 'firefox';
