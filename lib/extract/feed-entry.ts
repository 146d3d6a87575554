import { parseMarkup } from './html-parser';
import { textOf } from './json-rows';
import { isObject, type Json, type JsonObject } from './json-value';
import { visibleText } from './visible-text';

/** The supplied fields of a feed. One that the entry lacks is empty, which is normal in a feed. */
export type Entry = Record<'id' | 'title' | 'link' | 'published' | 'summary' | 'author', string>;

const HOLDS_HTML = /<\/[a-z]\w*>|<(?:br|img|p)\b|&#?\w+;/i;

export function jsonEntry(item: JsonObject): Entry {
  const text = (value: Json | undefined): string => textOf(value ?? null).trim();
  const authors = [item.authors ?? item.author ?? []].flat();
  return {
    id: text(item.id),
    title: text(item.title),
    link: text(item.url) || text(item.external_url),
    published: text(item.date_published) || text(item.date_modified),
    summary: text(item.summary) || text(item.content_text) || htmlText(text(item.content_html)),
    author: authors.map((author) => text(isObject(author) ? author.name : author)).join(', '),
  };
}

export function xmlEntry(entry: Element): Entry {
  const first = (read: (element: Element) => string, ...names: string[]): string =>
    names.reduce((found, name) => found || (childrenNamed(entry, name).map(read).find(Boolean) ?? ''), '');
  const id = first(plain, 'guid', 'id') || (entry.getAttribute('rdf:about') ?? '');
  return {
    id,
    title: first(prose, 'title', 'dc:title'),
    link: first(address, 'link', 'atom:link') || first(permalink, 'guid', 'enclosure'),
    published: first(plain, 'pubDate', 'published', 'dc:date', 'issued', 'updated', 'atom:updated'),
    summary: first(prose, 'description', 'summary', 'content:encoded', 'content') || mediaDescription(entry),
    author: first((author) => plain(author.querySelector('name') ?? author), 'dc:creator', 'author', 'itunes:author'),
  };
}

/** `name` carries the prefix of an extension, so that `media:title` is not taken for the title. */
function childrenNamed(entry: Element, name: string): Element[] {
  const ownName = entry.prefix && !name.includes(':') ? `${entry.prefix}:${name}` : name;
  return [...entry.children].filter((child) => child.nodeName.toLowerCase() === ownName.toLowerCase());
}

function plain(element: Element): string {
  return element.textContent?.trim() ?? '';
}

function prose(element: Element): string {
  if (element.firstElementChild) return visibleText(element);
  const type = element.getAttribute('type');
  const text = plain(element);
  return type?.includes('html') || (type !== 'text' && HOLDS_HTML.test(text)) ? htmlText(text) : text;
}

function htmlText(html: string): string {
  return html && visibleText(parseMarkup(html).body);
}

function address(link: Element): string {
  if ((link.getAttribute('rel') ?? 'alternate') !== 'alternate') return '';
  let target = link.getAttribute('href') ?? plain(link);
  for (let scope: Element | null = link; scope && target; scope = scope.parentElement) {
    const base = scope.getAttribute('xml:base');
    if (base && URL.canParse(target, base)) target = new URL(target, base).href;
  }
  return target;
}

function permalink(element: Element): string {
  const target = element.getAttribute('url') ?? plain(element);
  return element.getAttribute('isPermaLink') !== 'false' && /^https?:/.test(target) ? target : '';
}

function mediaDescription(entry: Element): string {
  const description = entry.getElementsByTagName('media:description')[0];
  return description ? prose(description) : '';
}
