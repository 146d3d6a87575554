import { fullReply } from '@/lib/fetch/http';
import type { Evidence } from '@/lib/model/evidence';
import type { Payload } from '@/lib/model/page';
import { announceWrite } from '@/lib/store/announce';
import { putEvidence } from '@/lib/store/evidence';
import { readSettings } from '@/lib/store/settings';

const MOST_BYTES_WAITING = 100_000_000;
const BATCH = 8;

interface Waiting {
  watchId: string;
  at: number;
  payload: Payload;
}

/** Compressing a page costs more than checking it, so evidence waits for a pause in checking, or for memory to fill. */
export class EvidenceKeeper {
  private readonly waiting: Waiting[] = [];
  private bytesWaiting = 0;
  private saving: Promise<void> | undefined;

  constructor(private readonly isChecking: () => boolean) {}

  add(item: Waiting): void {
    this.waiting.push(item);
    this.bytesWaiting += item.payload.bytes.length;
    if (this.bytesWaiting > MOST_BYTES_WAITING) this.save();
  }

  save(): Promise<void> {
    this.saving ??= this.saveWhileFree().finally(() => {
      this.saving = undefined;
    });
    return this.saving;
  }

  private async saveWhileFree(): Promise<void> {
    while (this.waiting.length > 0 && (!this.isChecking() || this.bytesWaiting > MOST_BYTES_WAITING)) {
      const batch = this.waiting.splice(0, BATCH);
      for (const { payload } of batch) this.bytesWaiting -= payload.bytes.length;
      // The change itself is stored, and a database that cannot be written is reported by the next check.
      await store(batch).catch(() => undefined);
      if (this.waiting.length === 0) announceWrite();
    }
  }
}

async function store(batch: Waiting[]): Promise<void> {
  const { evidenceDays, evidenceMegabytes } = await readSettings();
  if (evidenceDays > 0 && evidenceMegabytes > 0) await putEvidence(await Promise.all(batch.map(compress)));
}

async function compress({ watchId, at, payload }: Waiting): Promise<Evidence> {
  const compressed = new Response(payload.bytes).body?.pipeThrough(new CompressionStream('gzip'));
  const [gzip, { bodyHash }] = await Promise.all([new Response(compressed).blob(), fullReply(payload)]);
  return { watchId, at, url: payload.url, contentType: payload.contentType, sha256: bodyHash, gzip, pinned: false };
}
