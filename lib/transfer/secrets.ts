import { t } from '@/lib/i18n/conversion';
import type { Watch } from '@/lib/model/watch';
import type { Draft, DraftWatch } from './draft';

const HARMLESS_HEADER = /^(accept(-\w+)?|content-type|user-agent|cache-control|x-requested-with)$/i;

export function withoutHeaders<Some extends Watch>(watch: Some): Some {
  if (!watch.request?.headers) return watch;
  const { headers: _headers, ...request } = watch.request;
  return { ...watch, request };
}

/** A file that says nothing of headers leaves the stored ones be, but they never follow a watch to another site. */
export function withKeptHeaders<Some extends Watch>(watch: Some, stored: Watch | undefined): Some {
  const headers = stored?.request?.headers;
  if (!headers || watch.request?.headers || new URL(stored.url).origin !== new URL(watch.url).origin) return watch;
  return { ...watch, request: { method: 'GET', ...watch.request, headers } };
}

function secretHeadersOf({ request }: Watch): string[] {
  return Object.keys(request?.headers ?? {}).filter((name) => !HARMLESS_HEADER.test(name));
}

export function holdsSecrets({ channels, watches }: Draft): boolean {
  return channels.length > 0 || watches.some(({ watch }) => secretHeadersOf(watch).length > 0);
}

/** Other programs export their secrets unasked, so these are taken only on the user's word. */
export function withoutForeignSecrets(draft: Draft): Draft {
  const watches = draft.watches.map((entry): DraftWatch => {
    const names = secretHeadersOf(entry.watch);
    const watch = { ...entry.watch, channels: [] };
    if (names.length === 0 || !watch.request) return { ...entry, watch };
    const harmless = Object.entries(watch.request.headers ?? {}).filter(([name]) => !names.includes(name));
    watch.request = { ...watch.request, headers: harmless.length > 0 ? Object.fromEntries(harmless) : undefined };
    return { ...entry, watch, notes: [...entry.notes, t('headersLeftOut', { names: names.join(', ') })] };
  });
  const notes = draft.channels.length > 0 ? [{ name: t('wholeFile'), reason: t('channelsLeftOut') }] : [];
  return { ...draft, watches, channels: [], notes: [...draft.notes, ...notes] };
}
