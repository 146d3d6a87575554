import { distance } from 'fastest-levenshtein';
import { isObject } from '@/lib/model/json';
import { z } from '@/lib/model/zod';

export interface UnknownProperty {
  /** Its path, as in `fields.0.selecter`. */
  property: string;
  /** The known property that it looks like a slip for. */
  meant: string | undefined;
}

/** The properties of `value` that `schema` would drop without a word. */
export function unknownProperties(schema: z.core.$ZodType, value: unknown, prefix = ''): UnknownProperty[] {
  if (schema instanceof z.ZodPipe) return unknownProperties(schema.in, value, prefix);
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault) {
    return unknownProperties(schema.unwrap(), value, prefix);
  }
  if (schema instanceof z.ZodUnion) {
    const fitting = schema.options.find((option) => z.safeParse(option, value).success);
    return fitting ? unknownProperties(fitting, value, prefix) : [];
  }
  if (schema instanceof z.ZodArray && Array.isArray(value)) {
    return value.flatMap((item, index) => unknownProperties(schema.element, item, `${prefix}${index}.`));
  }
  if (!(schema instanceof z.ZodObject && isObject(value))) return [];
  return Object.entries(value).flatMap(([name, inner]) => {
    if (Object.hasOwn(schema.shape, name)) return unknownProperties(schema.shape[name], inner, `${prefix}${name}.`);
    const unused = Object.keys(schema.shape).filter((known) => !(known in value));
    return { property: prefix + name, meant: unused.find((known) => looksLike(name, known)) };
  });
}

function looksLike(written: string, known: string): boolean {
  const [a, b] = [written.toLowerCase().replace(/[-_ ]/g, ''), known.toLowerCase()];
  const sorted = (word: string): string => [...word].sort().join('');
  return distance(a, b) <= (b.length > 5 ? 2 : 1) || sorted(a) === sorted(b);
}
