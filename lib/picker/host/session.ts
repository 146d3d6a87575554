import { t } from '@/lib/i18n/platform';
import type { GroupSuggestion } from '@/lib/model/link';
import type { Sender } from '@/lib/platform/messaging';
import type { Shown } from '@/lib/platform/picker/launcher';
import { tabMemory } from '@/lib/platform/picker/tab-memory';
import type { Frame } from '@/lib/platform/picker/tabs';
import type { Opening } from '../protocol';

/** What the user asked for in one tab. Without a session, a content script is told nothing and can save nothing. */
export interface Session extends Frame {
  origin: string;
  task: 'pick' | 'product' | 'edit' | 'show';
  menu?: Opening['menu'];
  /** The one stored watch that the page may see and change. */
  watchId?: string | undefined;
  change?: Shown;
  twin?: GroupSuggestion | undefined;
}

const sessions = tabMemory<Session>('picker');

export function keepSession(session: Session): Promise<void> {
  return sessions.set(session.tabId, session);
}

export function endSession({ tabId }: Session): Promise<void> {
  return sessions.forget(tabId);
}

export async function sessionOf({ tab, frameId, url }: Sender): Promise<Session> {
  const session = tab?.id === undefined ? undefined : await sessions.get(tab.id);
  if (!session || !url || session.frameId !== frameId || session.origin !== new URL(url).origin) {
    throw new Error(t('refusedSender'));
  }
  return session;
}
