import { z } from '@/lib/model/zod';

/** Other programs write "not set" as null, as an empty string or by leaving the property out. */
export function unset<Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema> | undefined> {
  return z.preprocess((value) => (value === null || value === '' ? undefined : value), schema.optional());
}

/** A value that may come as a string of JSON. */
export function nestedJson<Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema>> {
  return z.preprocess((value) => (typeof value === 'string' ? JSON.parse(value) : value), schema);
}

export const looseText = unset(z.union([z.string(), z.number(), z.boolean()]).transform(String));
export const looseNumber = unset(z.coerce.number());
export const looseHeaders = unset(z.record(z.string(), z.coerce.string()));

/** One text or a list of them, without blanks. */
export const looseList: z.ZodType<string[]> = z.preprocess(
  (value) => [value ?? []].flat().filter((item) => item !== null),
  z.array(z.coerce.string().trim()).transform((items) => items.filter(Boolean)),
);
