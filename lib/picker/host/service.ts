import { afterWrite } from '@/lib/client/after-write';
import { editWatches } from '@/lib/client/watches';
import { joinGroup } from '@/lib/groups/suggest';
import { t } from '@/lib/i18n/picker-launch';
import { parsed } from '@/lib/model/problems';
import { rawOf } from '@/lib/model/record';
import { withEngine } from '@/lib/platform/engine-service';
import { keepAlive } from '@/lib/platform/keep-alive';
import type { Sender } from '@/lib/platform/messaging';
import { dashboardUrl, openTab } from '@/lib/platform/pages';
import { pickerEngine, pickerHost } from '@/lib/platform/picker/services';
import { siteGranted } from '@/lib/platform/picker/site-granted';
import { recordsOf } from '@/lib/store/records';
import { readWatch } from '@/lib/store/watches';
import type { Whereabouts } from '../protocol';
import { resultOfFirstCheck } from './first-check';
import { opening } from './opening';
import { ownAddress } from './page-address';
import { save } from './save';
import { proposalSchema, sampleSchema, trackingSchema } from './schemas';
import { endSession, type Session, sessionOf } from './session';

/** Every call is refused unless the user opened the picker in the sender's frame. Its data is never trusted. */
function inSession<Reply>(
  handle: (session: Session, data: unknown, sender: Sender) => Promise<Reply>,
): (data: unknown, sender: Sender) => Promise<Reply> {
  return async (data, sender) => keepAlive(handle(await sessionOf(sender), data, sender));
}

function watchIdOf({ watchId }: Session): string {
  if (!watchId) throw new Error(t('noSuchWatch'));
  return watchId;
}

export function servePages(): void {
  pickerHost.serve({
    open: inSession(async (session, _, sender) => opening(session, await ownAddress(sender))),
    openNext: inSession(async (session, _, sender) => opening(session, await ownAddress(sender), { advance: true })),
    understand: inSession((_, data) => {
      const sample = parsed(sampleSchema, data);
      return withEngine(() => pickerEngine.call('understand', sample));
    }),
    save: inSession(async (session, data, sender) => {
      const proposal = parsed(proposalSchema, data);
      return save(session, proposal, await ownAddress(sender, proposal.frameUrl));
    }),
    awaitPermission: inSession(({ origin }) => siteGranted(origin)),
    check: inSession((session) => resultOfFirstCheck(watchIdOf(session))),
    track: inSession((session, data) => {
      const { field: name, tracked } = parsed(trackingSchema, data);
      return editWatches([watchIdOf(session)], (watch) => ({
        ...watch,
        fields: watch.fields.map((field) => (field.name === name ? { ...field, tracked, clicked: tracked } : field)),
      }));
    }),
    compareWithTwin: inSession(async (session) => {
      if (!session.twin) return;
      await afterWrite(joinGroup(session.twin, watchIdOf(session)));
      await openTab(dashboardUrl('compare', session.twin.group));
    }),
    openDashboard: inSession((session) => openTab(dashboardUrl('watch', watchIdOf(session)))),
    whereabouts: inSession(whereabouts),
    close: inSession(endSession),
  });
}

async function whereabouts(session: Session): Promise<Whereabouts> {
  const { change } = session;
  const found = await readWatch(watchIdOf(session));
  if (!found || !change) throw new Error(t('noSuchWatch'));
  const { item, fields, key = found.state.inferredKey ?? [] } = found.watch;
  const record = (await recordsOf(found.watch.id)).find((stored) => stored.key === change.recordKey);
  await endSession(session);
  return {
    item,
    fields,
    key,
    raw: record ? rawOf(record.readings) : {},
    changed: change.fields,
    isRemoval: change.isRemoval || !record,
  };
}
