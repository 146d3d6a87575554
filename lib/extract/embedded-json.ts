import { t } from '@/lib/i18n/sources';
import { CheckFailure } from '@/lib/model/failure';
import { parseMarkup } from './html-parser';
import { type Json, parseJson } from './json-value';
import { selectAll } from './select';

const STRING = String.raw`"[^"\\]*(?:\\[^][^"\\]*)*(?:"|$)|'[^'\\]*(?:\\[^][^'\\]*)*(?:'|$)`;
const COMMENT = String.raw`//.*|/\*[^]*?(?:\*/|$)`;
const STRING_OR_COMMENT = new RegExp(`(${STRING})|${COMMENT}`, 'g');
const TOKEN = new RegExp(String.raw`${STRING}|JSON\.parse\(\s*|[[\]{}]`, 'g');
const NOT_JSON = new RegExp(String.raw`${STRING}|,(?=\s*[\]}])|![01]|[\w$.+-]+(\s*:)?`, 'g');
const ESCAPES: Record<string, string> = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', '\n': '' };
const CONSTANTS: Record<string, string> = { undefined: 'null', NaN: 'null', '!0': 'true', '!1': 'false', ',': '' };

/** Each JSON value in the nodes that `selector` finds in a page. Scripts are read as text, and never run. */
export function embeddedJson(html: string, selector: string): Json[] {
  const holders = selectAll(parseMarkup(html), selector);
  if (holders.length === 0) throw new CheckFailure('selector', t('noHolder', { selector }));
  const values = holders
    .flatMap((holder) => literalsIn((holder.textContent ?? '').replace(STRING_OR_COMMENT, '$1')))
    .flatMap((literal) => tryParse(literal) ?? tryParse(asJson(literal)) ?? []);
  if (values.length === 0) throw new CheckFailure('format', t('noEmbedded', { selector }));
  return values;
}

function tryParse(text: string): [Json] | undefined {
  try {
    return [parseJson(text)];
  } catch (error) {
    if (error instanceof CheckFailure && error.kind === 'limit') throw error;
    return undefined;
  }
}

/** The outermost object and array literals of a script, and the strings that it gives to `JSON.parse`. */
function literalsIn(script: string): string[] {
  const literals: string[] = [];
  const open: { at: number; isData: boolean }[] = [];
  let argumentAt = -1;
  for (const { 0: token, index } of script.matchAll(TOKEN)) {
    const inData = open.at(-1)?.isData ?? false;
    if (token.startsWith('JSON')) argumentAt = index + token.length;
    else if (index === argumentAt && /^["']/.test(token)) literals.push(unquote(token));
    else if (token === '{' || token === '[') open.push({ at: index, isData: inData || opensData(script, index) });
    else if (token === '}' || token === ']') {
      const closed = open.pop();
      if (closed?.isData && !open.at(-1)?.isData) literals.push(script.slice(closed.at, index + 1));
    }
  }
  return literals;
}

/** A bracket after a name or a parenthesis opens a block of code or an index. */
function opensData(script: string, at: number): boolean {
  return /(?:^|[=(,:|]|<!--|return)$/.test(script.slice(Math.max(0, at - 40), at).trimEnd());
}

/** Rewrites what JavaScript allows in a literal and JSON does not: bare names, single quotes, trailing commas. */
function asJson(literal: string): string {
  return literal.replace(NOT_JSON, (token, colon?: string) => {
    if (/^["']/.test(token)) return JSON.stringify(unquote(token));
    if (colon) return `"${token.slice(0, -colon.length)}":`;
    return Object.hasOwn(CONSTANTS, token) ? (CONSTANTS[token] as string) : token;
  });
}

function unquote(literal: string): string {
  return literal
    .slice(1, -1)
    .replace(/\\(?:u([\da-f]{4})|x([\da-f]{2})|(.))/gis, (_, long?: string, short?: string, plain = '') => {
      const code = long ?? short;
      return code ? String.fromCharCode(Number.parseInt(code, 16)) : (ESCAPES[plain] ?? plain);
    });
}
