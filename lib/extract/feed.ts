import { t } from '@/lib/i18n/sources';
import type { Field } from '@/lib/model/field';
import type { Row } from '@/lib/model/record';
import { SUPPLIED } from '@/lib/model/supplied-fields';
import { type Entry, jsonEntry, xmlEntry } from './feed-entry';
import { readJsonRows } from './json-rows';
import { isObject, parseJson } from './json-value';
import { readRow } from './rows';
import { wrongFormat } from './wrong-format';
import { xmlFields } from './xml';
import { parseXml } from './xml-document';

const ENTRIES = 'rss > channel > item, rss > item, RDF > item, feed > entry';

/** One row for each entry of an RSS, RDF, Atom or JSON feed. Fields with a selector of their own are read in the entry. */
export function readFeed(text: string, fields: Field[]): Row[] {
  const own = fields.filter(({ selector }) => selector !== SUPPLIED);
  return /^\s*[[{]/.test(text) ? readJsonFeed(text, own) : readXmlFeed(text, own);
}

function readJsonFeed(text: string, own: Field[]): Row[] {
  const feed = parseJson(text);
  if (!isObject(feed) || !Array.isArray(feed.items)) throw notFeed(text);
  const items = feed.items.filter(isObject);
  const ownRows = readJsonRows(items, own);
  return items.map((item, index) => ({ ...withId(jsonEntry(item)), ...ownRows[index] }));
}

function readXmlFeed(text: string, own: Field[]): Row[] {
  const document = parseXml(text, t('aFeed'));
  if (!['rss', 'RDF', 'feed'].includes(document.documentElement.localName)) throw notFeed(text);
  const fields = xmlFields(document, own);
  return Array.from(document.querySelectorAll(ENTRIES), (entry) => ({
    ...withId(xmlEntry(entry)),
    ...readRow(entry, fields),
  }));
}

function withId(entry: Entry): Entry {
  return { ...entry, id: entry.id || entry.link || entry.title || entry.summary };
}

function notFeed(text: string): Error {
  return wrongFormat(text, t('aFeed'), t('notFeed'));
}
