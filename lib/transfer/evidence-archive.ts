import { gunzipSync, strToU8, zipSync } from 'fflate';
import type { Change } from '@/lib/model/change';
import type { Evidence } from '@/lib/model/evidence';
import type { Watch } from '@/lib/model/watch';

/** A change with the responses before and after it, and the hashes taken when those were fetched. */
export async function evidenceArchive(
  { id, name, url, item, fields }: Watch,
  { unread: _unread, ...change }: Change,
  sides: { before?: Evidence; after?: Evidence },
): Promise<Blob> {
  const entries: Record<string, Uint8Array> = {};
  const responses = [];
  for (const side of ['before', 'after'] as const) {
    const evidence = sides[side];
    if (!evidence) continue;
    // Named as text, so that opening a saved page never runs it.
    const file = `${side}.${evidence.contentType?.includes('pdf') ? 'pdf' : 'txt'}`;
    entries[file] = gunzipSync(new Uint8Array(await evidence.gzip.arrayBuffer()));
    const { contentType, sha256 } = evidence;
    responses.push({ file, url: evidence.url, fetchedAt: new Date(evidence.at).toISOString(), contentType, sha256 });
  }
  const report = { watch: { id, name, url, item, fields }, change, responses };
  entries['change.json'] = strToU8(JSON.stringify(report, null, 2));
  entries.SHA256SUMS = strToU8(responses.map(({ sha256, file }) => `${sha256}  ${file}\n`).join(''));
  return new Blob([zipSync(entries) as Uint8Array<ArrayBuffer>], { type: 'application/zip' });
}
