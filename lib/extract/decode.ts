import { getEncoding } from 'encoding-sniffer/sniffer';
import MIMEType from 'whatwg-mimetype';
import type { Payload } from '@/lib/model/page';

/** Browsers honour a `<meta charset>` that comes well after the 1,024 bytes that the standard allows. */
const SNIFFED_BYTES = 32_768;

/** `charset` is the user's override. */
export function decode({ bytes, contentType }: Pick<Payload, 'bytes' | 'contentType'>, charset?: string): string {
  const encoding = getEncoding(bytes, {
    userEncoding: charset,
    transportLayerEncodingLabel: MIMEType.parse(contentType ?? '')?.parameters.get('charset'),
    defaultEncoding: 'utf-8',
    maxBytes: SNIFFED_BYTES,
  });
  return new TextDecoder(encoding).decode(bytes);
}
