import { withoutSecrets } from '@/lib/alerts/channels/secrets';
import { type BackedUpWatch, readBundles, readSharedData } from '@/lib/store/backup';
import { fileName } from '../file-name';
import { withoutHeaders } from '../secrets';
import { writeBackup } from './write';

export interface BackupOptions {
  secrets?: boolean;
  onProgress?: (done: number, total: number) => void;
}

/** Backs up this profile: one file, or several where one could not be imported again. */
export async function makeBackup({ secrets, onProgress }: BackupOptions = {}): Promise<File[]> {
  const shared = await readSharedData();
  async function* bundles(): AsyncGenerator<BackedUpWatch> {
    for await (const bundle of readBundles(onProgress)) {
      const hasHeaders = Object.keys(bundle.watch.request?.headers ?? {}).length > 0;
      yield hasHeaders && !secrets ? { ...bundle, watch: withoutHeaders(bundle.watch), lostHeaders: true } : bundle;
    }
  }
  const channels = secrets ? shared.channels : shared.channels.map(withoutSecrets);
  const parts = await writeBackup({ ...shared, channels }, bundles(), new Date());
  return parts.map((part, index) => {
    const place = parts.length > 1 ? `${index + 1} of ${parts.length}` : '';
    return new File([part], fileName(['fieldwatch', 'backup', place], 'zip'), { type: part.type });
  });
}
