import { cleanText } from '@/lib/normalise/text';

export type Node = Record<string, unknown>;

export function isNode(value: unknown): value is Node {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function nodesOf(value: unknown): Node[] {
  return [value].flat(2).filter(isNode);
}

export function textOf(value: unknown): string | undefined {
  const first: unknown = Array.isArray(value) ? value[0] : value;
  if (isNode(first)) return textOf(first['@value'] ?? first.name ?? first['@id']);
  return (typeof first === 'string' || typeof first === 'number' ? cleanText(String(first)) : '') || undefined;
}

/** Strings and comments may run to the end of the text, so that an unclosed one is not searched for again and again. */
const LOOSE_TOKEN =
  /"(?:[^"\\]|\\.)*"?|'(?:[^'\\]|\\.)*'?|\/\*.*?(?:\*\/|$)|\/\/[^\n]*|,(?=\s*[}\]])|[A-Za-z_$][\w$]*|(?<![\w.])\d[\d.e+-]*/gs;

function strictToken(token: string): string {
  if (/^["']/.test(token)) {
    const inner = token.slice(1, -1).replace(/\\.|"|\p{Cc}/gsu, (found) => {
      if (found.length === 1) return found === '"' ? '\\"' : ' ';
      return /["\\/bfnrtu]/.test(found.charAt(1)) ? found : found.charAt(1);
    });
    return `"${inner}"`;
  }
  if (/^[/,]/.test(token)) return '';
  return /^(?:true|false|null|(?:0|[1-9]\d*)(?:\.\d+)?)$/.test(token) ? token : `"${token}"`;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Templates write JSON by hand: with raw line breaks, comments, trailing commas, single quotes and bare keys. */
export function parseLoosely(text: string): unknown {
  return parsed(text) ?? parsed(text.replace(LOOSE_TOKEN, strictToken));
}

/** The object or array that opens at `start` in a script, up to its closing bracket. */
export function literalAt(script: string, start: number): string | undefined {
  let depth = 0;
  let quote = '';
  for (let at = start; at < script.length; at++) {
    const character = script[at];
    if (quote) {
      if (character === '\\') at++;
      else if (character === quote) quote = '';
    } else if (character === '"' || character === "'") quote = character;
    else if (character === '{' || character === '[') depth++;
    else if ((character === '}' || character === ']') && --depth === 0) return script.slice(start, at + 1);
  }
  return undefined;
}

const DEEPEST = 24;

/** Visits every object in a value, except below the keys that `skips` matches. */
export function walk(value: unknown, skips: RegExp, visit: (node: Node) => void, depth = 0): void {
  if (typeof value !== 'object' || value === null || depth > DEEPEST) return;
  if (isNode(value)) visit(value);
  for (const [key, child] of Object.entries(value)) {
    if (typeof child === 'object' && !skips.test(key)) walk(child, skips, visit, depth + 1);
  }
}
