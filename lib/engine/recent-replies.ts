import type { Reply } from '@/lib/fetch/http';
import type { Network } from '@/lib/fetch/network';
import { MINUTE } from '@/lib/model/time';

const KEPT_FOR = MINUTE;

const recent = new Map<string, Promise<Reply>>();

function remembered(key: string, ask: () => Promise<Reply>): Promise<Reply> {
  const known = recent.get(key);
  if (known) return known;
  const reply = ask();
  recent.set(key, reply);
  const forget = (): boolean => recent.delete(key);
  reply.then(() => setTimeout(forget, KEPT_FOR), forget);
  return reply;
}

/** The editor previews at every keystroke, which must not become a request each. */
export function withRecentReplies(network: Network): Network {
  return {
    send: (request) => remembered(JSON.stringify(request), () => network.send(request)),
    render: (watch, url) =>
      remembered(JSON.stringify([url, watch.render, watch.item ?? watch.fields[0]?.selector]), () =>
        network.render(watch, url),
      ),
  };
}
