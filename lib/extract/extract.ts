import type { Memory } from '@/lib/model/memory';
import type { Extraction, Payload } from '@/lib/model/page';
import type { Row } from '@/lib/model/record';
import type { Watch } from '@/lib/model/watch';
import { decode } from './decode';
import { readHtml } from './html';
import { parseHtml } from './parse-html';
import { XPATH_PREFIX } from './select';
import type { Survey } from './skim/skim';
import { recogniseStandIn, standInFailure } from './stand-in';

export type Reader = Pick<
  Watch,
  'source' | 'preset' | 'item' | 'fields' | 'embedded' | 'charset' | 'pages' | 'render' | 'repair'
>;

/** What is known of the page already. Without a survey it is parsed whole. */
export type Learned = Pick<Memory, 'anchors' | 'knownRows'> & { surveyed?: Survey | undefined };

/** The raw rows of a payload of any source. Throws a CheckFailure when it is not the watched page. */
export async function extract(payload: Payload, reader: Reader, learned: Learned = {}): Promise<Extraction> {
  if (isXmlByXPath(payload, reader)) return extract(payload, { ...reader, source: 'xml' });
  if (reader.source === 'html') return readHtml(payload, reader, learned);
  try {
    const locale = payload.contentLanguage?.split(',')[0];
    return { baseUrl: payload.url, locale, ...(await readData(payload, reader)) };
  } catch (error) {
    // An expired session answers a request for JSON with an HTML sign-in page.
    const isPage = payload.bytes.length === 0 || /^\s*<(?:!doctype )?html/i.test(decode(payload));
    const standIn = isPage && recogniseStandIn(parseHtml(payload, reader), payload);
    throw standIn ? standInFailure(standIn) : error;
  }
}

/** The HTML parser would lose the text of `<link>` and of CDATA, and people seldom say that an address is XML. */
function isXmlByXPath({ contentType }: Payload, { source, preset, render, item, fields }: Reader): boolean {
  if (source !== 'html' || preset || render || !/^[^;]*(?<!xhtml\+)xml\b/i.test(contentType ?? '')) return false;
  return [item, ...fields.map(({ selector }) => selector)].some((selector) => selector?.startsWith(XPATH_PREFIX));
}

async function readData(payload: Payload, reader: Reader): Promise<{ rows: Row[]; next?: string | undefined }> {
  const { source, fields, embedded, pages, charset } = reader;
  if (source === 'pdf') {
    const text = await (await import('./pdf')).readPdfText(payload.bytes.slice());
    return { rows: [Object.fromEntries(fields.map(({ name }) => [name, text]))] };
  }
  const text = decode(payload, charset);
  if (source === 'feed') return { rows: (await import('./feed')).readFeed(text, fields) };
  if (source === 'xml') return (await import('./xml')).readXml(text, reader, { next: pages?.next });
  return (await import('./json')).readJson(text, reader, { next: pages?.next, embedded });
}
