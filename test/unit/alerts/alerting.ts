import 'fake-indexeddb/auto';
import { afterAll, beforeAll, beforeEach, vi } from 'vitest';
import { dispatch, outboxTimes } from '@/lib/alerts/delivery/dispatch';
import { advanceLane, laneTime } from '@/lib/alerts/delivery/lane';
import { enqueueAlerts, prepareAlerts } from '@/lib/alerts/enqueue';
import { fit } from '@/lib/alerts/message/fit';
import { nextOwedAt, releaseOwed } from '@/lib/alerts/rules/release-owed';
import { earliest } from '@/lib/alerts/timing';
import { watchSchema } from '@/lib/model/watch';
import { saveChannels } from '@/lib/store/alerts/channels';
import { channelsWithWaiting } from '@/lib/store/alerts/deliveries';
import { commitChecks } from '@/lib/store/commit';
import { database } from '@/lib/store/database';
import { saveWatches } from '@/lib/store/watch-edits';
import { readWatch } from '@/lib/store/watches';
import { startSite } from '@/scripts/support/site';
import { receiverOn } from '../../support/receivers';
import { shop } from './changes';

/** The real store, rules, outbox and channels against a loopback server, with a clock that the test moves. */
export function useAlerting() {
  const alerting = {
    /** The text of each desktop notification. */
    popups: [],
    losses: [],
    hasAccess: true,
    async receiver(type, interfere) {
      const receiver = receiverOn(alerting.site, type, interfere);
      await saveChannels([receiver.channel]);
      return receiver;
    },
    async watch(definition = {}, ...receivers) {
      const watch = watchSchema.parse({ ...shop, ...definition, channels: receivers.map(({ channel }) => channel.id) });
      await saveWatches([watch], Date.now());
      return watch;
    },
    async commit({ id }, changes, notices = []) {
      const { watch, state } = await readWatch(id);
      await prepareAlerts(watch);
      vi.setSystemTime(Date.now() + 1);
      await commitChecks([{ watch, state, at: Date.now(), chunks: [], changes, notices }], enqueueAlerts);
    },
    /** Does what the background would do from now until `duration` has passed. */
    async run(duration = 0) {
      const end = Date.now() + duration;
      const show = async (popups, more) => {
        alerting.counted += more;
        for (const { alert } of popups) alerting.popups.push(fit(alert(), { limit: 240, terse: true }));
      };
      const host = { hasAccess: async () => alerting.hasAccess, onLoss: async ({ id }) => alerting.losses.push(id) };
      for (;;) {
        const now = Date.now();
        await releaseOwed(now);
        for (const pace of (await outboxTimes(now)).keys())
          await dispatch(pace, now, show, async (_, changes) => changes);
        for (const id of await channelsWithWaiting()) await advanceLane(id, host);
        const lanes = await Promise.all((await channelsWithWaiting()).map((id) => laneTime(id, now)));
        const next = earliest([...lanes, ...(await outboxTimes(now)).values(), await nextOwedAt()]) ?? end + 1;
        vi.setSystemTime(Math.min(next, end));
        if (next > end) return;
      }
    },
  };
  beforeAll(async () => {
    alerting.site = await startSite();
  });
  beforeEach(async () => {
    vi.useFakeTimers({ toFake: ['Date'], now: Date.parse('2027-01-12T12:10:00Z') });
    Object.assign(alerting, { popups: [], counted: 0, losses: [], hasAccess: true });
    const stored = await database();
    for (const name of stored.objectStoreNames) await stored.clear(name);
  });
  afterAll(() => alerting.site.close());
  return alerting;
}
