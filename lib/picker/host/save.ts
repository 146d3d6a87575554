import { alreadyMet } from '@/lib/alerts/rules/already-met';
import { previewWatch } from '@/lib/client/checks';
import { suggestGroup } from '@/lib/groups/suggest';
import { t } from '@/lib/i18n/picker-launch';
import { hasSite } from '@/lib/platform/permissions';
import { saveWatches } from '@/lib/store/watch-edits';
import { definitionOf, readWatch } from '@/lib/store/watches';
import type { Proposal, Verdict } from '../protocol';
import { firstCheck } from './first-check';
import { watchOf } from './merge-proposal';
import { rehearse } from './rehearse';
import { keepSession, type Session } from './session';
import { withoutNoise, withSteadyKey } from './settle-noise';

export async function save(session: Session, proposal: Proposal, url: string): Promise<Verdict> {
  const opened = proposal.edits && session.watchId ? await readWatch(session.watchId) : undefined;
  if (proposal.edits && !opened) throw new Error(t('noSuchWatch'));
  const stored = opened && definitionOf(opened.watch);
  const proposed = watchOf(proposal, url, stored);
  if (!(await hasSite(proposed.url))) return { status: 'no-permission' };

  const { watch: tried, found } = proposal.regardless
    ? { watch: proposed, found: undefined }
    : await rehearse(proposed, proposal.seen, previewWatch);
  if (found && !found.ok) return { status: 'unreadable', reason: found.reason };

  const settled = new Set(stored?.fields.map(({ name }) => proposal.renamed[name] ?? name));
  const { watch, noisy } = found
    ? withoutNoise(await withSteadyKey(tried, found), found, settled)
    : { watch: tried, noisy: [] };
  await saveWatches([watch], Date.now());
  // It goes on even if the tab closes. The panel asks for its result.
  firstCheck(watch.id).catch(() => undefined);

  const records = found?.records ?? [];
  const isLone = !watch.item && !watch.group && records[0];
  const twin = isLone ? await suggestGroup(isLone.values, watch.url, watch) : undefined;
  await keepSession({ ...session, watchId: watch.id, twin });
  return {
    status: 'saved',
    rendered: watch.render !== undefined,
    noisy,
    alreadyMet: proposal.below && (await alreadyMet(watch, records)),
    hasTwin: twin !== undefined,
  };
}
