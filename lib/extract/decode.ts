import { getEncoding } from 'encoding-sniffer/sniffer';
import MIMEType from 'whatwg-mimetype';
import type { Payload } from '@/lib/model/page';

/** Browsers honour a `<meta charset>` that comes well after the 1,024 bytes that the standard allows. */
const SNIFFED_BYTES = 32_768;
/** Nothing else in a body outranks the header. */
const BYTE_ORDER_MARK = 3;

/** `charset` is the user's override. */
export function decode({ bytes, contentType }: Pick<Payload, 'bytes' | 'contentType'>, charset?: string): string {
  const declared = MIMEType.parse(contentType ?? '')?.parameters.get('charset');
  const encoding = getEncoding(bytes, {
    userEncoding: charset,
    transportLayerEncodingLabel: declared,
    defaultEncoding: 'utf-8',
    maxBytes: declared ? BYTE_ORDER_MARK : SNIFFED_BYTES,
  });
  return new TextDecoder(encoding).decode(bytes);
}
