import { t } from '@/lib/i18n/fetching';
import { CheckFailure } from '@/lib/model/failure';
import { limits } from '@/lib/model/limits';

/** Counts bytes as they arrive, after decompression, so that an endless reply or a compression bomb stops early. */
export async function readBody(
  stream: ReadableStream<Uint8Array<ArrayBuffer>> | null,
): Promise<Uint8Array<ArrayBuffer>> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for await (const chunk of stream ?? []) {
    size += chunk.length;
    refuseOversize(size);
    chunks.push(chunk);
  }
  if (chunks.length === 1 && chunks[0]) return chunks[0];
  const bytes = new Uint8Array(size);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

export function refuseOversize(bytes: number): void {
  if (bytes > limits.responseBytes) {
    throw new CheckFailure('limit', t('tooLarge', { megabytes: limits.responseBytes / 1_000_000 }));
  }
}

/** A body whose size is declared, and will not grow by decompression, can be read in one call. */
export async function readResponse(response: Response): Promise<Uint8Array<ArrayBuffer>> {
  const { headers } = response;
  const size =
    headers.has('Content-Encoding') || headers.has('Transfer-Encoding') ? 0 : Number(headers.get('Content-Length'));
  if (!(size > 0)) return readBody(response.body);
  refuseOversize(size);
  return new Uint8Array(await response.arrayBuffer());
}
