import { t } from '@/lib/i18n/sources';
import { CheckFailure, messageOf } from '@/lib/model/failure';
import { limits } from '@/lib/model/limits';
import { wrongFormat } from './wrong-format';

/** A number with more digits than a double is sure to keep, such as a 64-bit id. */
export class LongNumber {
  constructor(readonly digits: string) {}
}

export type JsonObject = { [name: string]: Json };
export type Json = string | number | boolean | null | LongNumber | Json[] | JsonObject;

const MAY_HOLD_LONG_NUMBER = /[:,[]\s*-?\d[\d.]{15}/;
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;
const LONG_MARK = '\0long:';
/** What some APIs put first, so that other sites cannot load the answer as a script. */
const GUARD_PREFIX = /^\s*(?:\)\]\}',?|while\s*\(1\);|for\s*\(;;\);)?/;

export function parseJson(text: string): Json {
  const source = text.replace(GUARD_PREFIX, '');
  let parsed: Json;
  try {
    parsed = JSON.parse(source);
  } catch (error) {
    throw wrongFormat(text, 'JSON', t('badJson', { detail: messageOf(error) }));
  }
  if (MAY_HOLD_LONG_NUMBER.test(source)) parsed = JSON.parse(source.replace(STRING_OR_NUMBER, markIfLong));
  return restore(parsed, 0);
}

function markIfLong(token: string): string {
  return token.length < 16 || token.startsWith('"') ? token : JSON.stringify(LONG_MARK + token);
}

function restore(value: Json, depth: number): Json {
  if (typeof value === 'string' && value.startsWith(LONG_MARK)) return new LongNumber(value.slice(LONG_MARK.length));
  if (typeof value !== 'object' || value === null) return value;
  if (depth >= limits.nestingDepth) throw new CheckFailure('limit', t('tooDeep', { depth: limits.nestingDepth }));
  const members = value as JsonObject;
  for (const name of Object.keys(members)) {
    const restored = restore(members[name] as Json, depth + 1);
    if (restored instanceof LongNumber) members[name] = restored;
  }
  return value;
}

export function isObject(value: Json | undefined): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof LongNumber);
}

export function childrenOf(value: Json): Json[] {
  if (Array.isArray(value)) return value;
  return isObject(value) ? Object.values(value) : [];
}

/** Members are sorted by name, because a server may send them in any order. */
export function stringify(value: Json): string {
  if (value instanceof LongNumber) return value.digits;
  if (Array.isArray(value)) return `[${value.map(stringify).join(', ')}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const names = Object.keys(value).sort();
  return `{${names.map((name) => `${JSON.stringify(name)}: ${stringify(value[name] as Json)}`).join(', ')}}`;
}
