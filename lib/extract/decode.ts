import { getEncoding } from 'encoding-sniffer/sniffer';
import MIMEType from 'whatwg-mimetype';
import type { Payload } from '@/lib/model/page';

/** Browsers honour a `<meta charset>` that comes well after the 1,024 bytes that the standard allows. */
const SNIFFED_BYTES = 32_768;
/** Nothing else in a body outranks the header. */
const BYTE_ORDER_MARK = 3;

type Encoded = Pick<Payload, 'bytes' | 'contentType'>;

/** `charset` is the user's override. */
function encodingOf({ bytes, contentType }: Encoded, charset?: string): string {
  const declared = MIMEType.parse(contentType ?? '')?.parameters.get('charset');
  return getEncoding(bytes, {
    userEncoding: charset,
    transportLayerEncodingLabel: declared,
    defaultEncoding: 'utf-8',
    maxBytes: declared ? BYTE_ORDER_MARK : SNIFFED_BYTES,
  });
}

export function decode(payload: Encoded, charset?: string): string {
  return new TextDecoder(encodingOf(payload, charset)).decode(payload.bytes);
}

export function asUtf8(payload: Encoded, charset?: string): Uint8Array {
  const isUtf8 = encodingOf(payload, charset).toLowerCase() === 'utf-8';
  return isUtf8 ? payload.bytes : new TextEncoder().encode(decode(payload, charset));
}
