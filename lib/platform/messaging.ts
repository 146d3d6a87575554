import { defineExtensionMessaging, type ExtensionMessenger } from '@webext-core/messaging';
import { t } from '@/lib/i18n/platform';

export type Sender = chrome.runtime.MessageSender;

type Protocol<Calls> = { [Name in keyof Calls]: (data: never) => unknown };
type DataOf<Call> = Call extends (data: infer Data) => unknown ? Data : never;
type ReplyOf<Call> = Call extends (data: never) => infer Reply ? Awaited<Reply> : never;

export type Handlers<Calls> = {
  [Name in keyof Calls]: (
    data: DataOf<Calls[Name]>,
    sender: Sender,
  ) => ReplyOf<Calls[Name]> | Promise<ReplyOf<Calls[Name]>>;
};

export interface Service<Calls> {
  /** `target` addresses a content script. */
  call<Name extends keyof Calls & string>(
    name: Name,
    data: DataOf<Calls[Name]>,
    target?: { tabId: number; frameId?: number },
  ): Promise<ReplyOf<Calls[Name]>>;
  serve(handlers: Handlers<Calls>): void;
  /** Whether this very context is the one that serves it. */
  isLocal(): boolean;
}

const messenger: ExtensionMessenger<Record<string, (data: unknown) => unknown>> = defineExtensionMessaging();

/**
 * A set of calls that one context serves for the others. Content scripts run beside a stranger's page, so they are
 * refused unless `callers` admits them; such a service must check the data and the sender itself.
 */
export function defineService<Calls extends Protocol<Calls>>(
  service: string,
  callers: 'extension-pages' | 'content-scripts' = 'extension-pages',
): Service<Calls> {
  let local: Handlers<Calls> | undefined;
  return {
    // A context never receives its own messages, and in Firefox one page is both background and engine.
    call: async (name, data, target) =>
      (local && !target
        ? await local[name](data, {})
        : await messenger.sendMessage(`${service}.${name}`, data, target)) as ReplyOf<Calls[typeof name]>,
    serve(handlers) {
      local = handlers;
      for (const name of Object.keys(handlers) as (keyof Calls & string)[]) {
        messenger.onMessage(`${service}.${name}`, ({ data, sender }) => {
          if (callers === 'extension-pages' && !isExtensionPage(sender)) throw new Error(t('refusedSender'));
          return handlers[name](data as never, sender);
        });
      }
    },
    isLocal: () => local !== undefined,
  };
}

function isExtensionPage({ url, origin }: Sender): boolean {
  return `${url ?? origin}/`.startsWith(chrome.runtime.getURL(''));
}
