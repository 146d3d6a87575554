import { expect } from 'vitest';
import { watchSchema } from '@/lib/model/watch';

/** Fields are given as `name: selector`, or as `name: { selector, … }`. */
export function recipe(item, fields, source = 'html') {
  const list = Object.entries(fields).map(([name, field]) => ({
    name,
    ...(typeof field === 'string' ? { selector: field } : field),
  }));
  return watchSchema.parse({ url: 'https://example.org/', source, item, fields: list });
}

export const failure = (kind, message) => expect.objectContaining({ kind, message: expect.stringMatching(message) });
