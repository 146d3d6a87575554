import { badgeJob } from '@/lib/alerts/badge-job';
import { deliveryJob } from '@/lib/alerts/delivery/job';
import { startNotifications } from '@/lib/alerts/desktop';
import { linkJob, startLinking } from '@/lib/groups/job';
import { startPicker } from '@/lib/picker/host/start';
import { background } from '@/lib/platform/background-service';
import { onFirstInstall, onWakeEvents, setAlarm } from '@/lib/platform/lifecycle';
import { openWelcome } from '@/lib/platform/pages';
import { onSitesChanged } from '@/lib/platform/permissions';
import { setStorageFault } from '@/lib/platform/storage-fault';
import { renderPage } from '@/lib/render/render';
import { closeLeftoverTabs } from '@/lib/render/tabs';
import { retryUnpermitted } from '@/lib/store/scheduling';
import { backupJob } from '@/lib/transfer/backup/job';
import { checkJob } from './check-job';
import { jobRunner } from './job-runner';
import { retentionJob } from './retention-job';

/** Registers every listener at once, as browsers require, and picks up wherever the last background stopped. */
export function startBackground(): void {
  const jobs = [checkJob, deliveryJob, badgeJob, linkJob, closeLeftoverTabs, backupJob, retentionJob];
  const wake = jobRunner(jobs, { set: setAlarm, onJobError: console.error });
  background.serve({ wake, render: renderPage, reportStorage: setStorageFault });
  onWakeEvents(wake);
  onSitesChanged(() => retryUnpermitted(Date.now()).finally(wake));
  onFirstInstall(openWelcome);
  startNotifications();
  startPicker();
  startLinking();
  wake();
}
