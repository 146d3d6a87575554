import { t } from '@/lib/i18n/sources';
import { parseMarkup } from './html-parser';
import { isWebPage, wrongFormat } from './wrong-format';

const VERBATIM = String.raw`<!\[CDATA\[[^]*?(?:\]\]>|$)|<!--[^]*?(?:-->|$)`;
const DEFAULT_NAMESPACE = new RegExp(String.raw`(${VERBATIM})|\sxmlns\s*=\s*(?:"[^"<]*"|'[^'<]*')`, 'g');
const LOOSE_TEXT = new RegExp(String.raw`(${VERBATIM})|&(?!amp;|lt;|gt;|quot;|apos;)(#?\w+;)?|<(?![\p{L}_/!?])`, 'gu');
// biome-ignore lint/suspicious/noControlCharactersInRegex: XML forbids exactly these.
const FORBIDDEN = /[\0-\x08\v\f\x0e-\x1f\ufffe\uffff]/g;
const PROSE = /<(description|content:encoded|summary|content|title)(\s[^<>]*)?(?<!\/)>([\s\S]*?)(<\/\1>|$)/g;

/**
 * Parses XML as servers really write it. Default namespaces are dropped, so that `//entry/title` means what people
 * expect, and every prefix is declared on the root, so that a path may use it anywhere.
 */
export function parseXml(text: string, format = 'XML'): Document {
  const source = text.replace(DEFAULT_NAMESPACE, '$1');
  const document = isWebPage(text) ? undefined : (tryParse(source) ?? tryMended(source));
  if (!document) throw wrongFormat(text, format, t('badXml'));
  for (const [, name = '', uri = ''] of source.matchAll(/\s(xmlns:[a-z_][\w.-]*)=["']([^"'<]+)/gi)) {
    const root = document.documentElement;
    if (!root.hasAttribute(name)) root.setAttributeNS('http://www.w3.org/2000/xmlns/', name, uri);
  }
  return document;
}

function tryParse(source: string): Document | undefined {
  const document = new DOMParser().parseFromString(source, 'application/xml');
  return document.getElementsByTagName('parsererror').length > 0 ? undefined : document;
}

/** Unclosed tags are never mended: a document that was cut short must not pass for a shorter one. */
function tryMended(source: string): Document | undefined {
  // Entities that the parser refused to expand must not be read as plain text.
  if (source.includes('<!ENTITY')) return undefined;
  const mended = declarePrefixes(escapeLooseText(withoutSurroundings(source))).replace(FORBIDDEN, '');
  return tryParse(mended) ?? tryParse(mended.replace(PROSE, quoteMarkup));
}

/** Hosts print warnings before the declaration, and append scripts after the root element. */
function withoutSurroundings(text: string): string {
  const source = text.slice(Math.max(0, text.indexOf('<?xml '))).trimStart();
  const closing = `</${/<([a-z_][\w:.-]*)/i.exec(source)?.[1]}>`;
  const at = source.lastIndexOf(closing);
  return at < 0 ? source : source.slice(0, at + closing.length);
}

/** The HTML parser knows every entity, and is asked about all of them at once. */
function escapeLooseText(source: string): string {
  const loose = [...new Set(Array.from(source.matchAll(LOOSE_TEXT), ([text, verbatim]) => (verbatim ? '&' : text)))];
  const { body } = parseMarkup(loose.map((text) => `<p>${text}</p>`).join(''));
  const meanings = Array.from(body.children, ({ textContent }) => textContent ?? '');
  const escaped = new Map(
    loose.map((text, index) => [text, meanings[index]?.replace(/[&<"']/g, (sign) => `&#${sign.charCodeAt(0)};`)]),
  );
  return source.replace(LOOSE_TEXT, (text, verbatim?: string) => verbatim ?? escaped.get(text) ?? '');
}

function declarePrefixes(source: string): string {
  const used = source.matchAll(/<([a-z][\w.-]*):\w|\s([a-z][\w.-]*):[\w-]+=["']/gi);
  const prefixes = new Set(Array.from(used, ([, onElement, onAttribute]) => onElement ?? onAttribute));
  return source.replace(/<[a-z_][^<>]*?(?=\/?>)/i, (root) => {
    const missing = [...prefixes].filter((prefix) => !/^xml/.test(prefix ?? '') && !root.includes(`xmlns:${prefix}=`));
    return root + missing.map((prefix) => ` xmlns:${prefix}="urn:${prefix}"`).join('');
  });
}

/** Feeds often hold HTML that nobody escaped. */
function quoteMarkup(whole: string, name: string, attributes = '', content: string, closing: string): string {
  if (!content.includes('<') || content.includes('<![CDATA[')) return whole;
  return `<${name}${attributes}><![CDATA[${content}]]>${closing}`;
}
