import { useEffect, useRef, useState } from 'preact/hooks';
import { previewWatch } from '@/lib/client/checks';
import { messageOf } from '@/lib/model/failure';
import type { Preview } from '@/lib/model/preview';
import type { Watch } from '@/lib/model/watch';
import { hasSite, requestSites } from '@/lib/platform/permissions';
import { kindPartOf } from './kinds';

const TYPING_PAUSE_MS = 600;

export interface LivePreview {
  /** The last one made, with the watch that it was made for. */
  result?: { watch: Watch; preview: Preview } | undefined;
  state: 'idle' | 'loading' | 'needs-permission' | 'needs-click';
  /** Asks for the site, so it must be called straight from a click. */
  load(): Promise<void>;
}

/** Previews a valid watch whenever what it reads has been edited. */
export function usePreview(watch: Watch | undefined): LivePreview {
  const [result, setResult] = useState<LivePreview['result']>();
  const [state, setState] = useState<LivePreview['state']>('idle');
  const latest = useRef(0);

  async function run(current: Watch, isAllowed: Promise<boolean>): Promise<void> {
    const turn = ++latest.current;
    setState('loading');
    const preview =
      (await isAllowed) &&
      (await previewWatch(current).catch(
        (error): Preview => ({ ok: false, cause: 'unexpected', reason: messageOf(error) }),
      ));
    if (turn !== latest.current) return;
    setResult(preview ? { watch: current, preview } : undefined);
    setState(preview ? 'idle' : 'needs-permission');
  }

  useEffect(() => {
    const isFirst = latest.current++ === 0;
    // A half-typed body must not be posted, nor a half-typed selector clicked.
    const needsClick = watch?.render !== undefined || watch?.request?.method === 'POST';
    setState(!watch ? 'idle' : needsClick ? 'needs-click' : 'loading');
    if (!watch || needsClick) return undefined;
    const timer = setTimeout(() => run(watch, hasSite(watch.url)), isFirst ? 0 : TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [
    JSON.stringify(watch && [kindPartOf(watch), watch.url, watch.request, watch.render, watch.locale, watch.charset]),
  ]);

  return { result, state, load: async () => watch && run(watch, requestSites([watch.url])) };
}

/** What a product or an article calls itself. */
export function titleIn({ watch, preview }: NonNullable<LivePreview['result']>): string | undefined {
  const field = watch.preset && watch.fields.find(({ role }) => role === 'title');
  const title = field && preview.ok && preview.records[0]?.values[field.name];
  return typeof title === 'string' ? title : undefined;
}
