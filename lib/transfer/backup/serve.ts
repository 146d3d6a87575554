import { backupService } from '@/lib/platform/downloads';
import { temporaryUrl } from '@/lib/platform/save-file';

/** Runs in the engine. `whileBusy` keeps its host alive. */
export function serveBackups(whileBusy: <Result>(work: Promise<Result>) => Promise<Result>): void {
  backupService.serve({
    async make() {
      const files = await whileBusy(import('./make').then(({ makeBackup }) => makeBackup()));
      return files.map((file) => ({ name: file.name, url: temporaryUrl(file) }));
    },
  });
}
