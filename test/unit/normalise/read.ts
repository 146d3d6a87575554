import { mayCoincide } from '@/lib/detect/dates';
import { comparable } from '@/lib/detect/readings';
import { normaliserFor } from '@/lib/normalise/normalise';

export const NOW = Date.parse('2027-01-02T12:00:00Z');

export async function read(field, cell, context = {}) {
  const definition = typeof field === 'string' ? { type: field } : field;
  const normalise = await normaliserFor(
    { name: 'field', selector: 'p', type: 'text', tracked: true, ...definition },
    { baseUrl: 'https://example.org/list/', fetchedAt: NOW, ...context },
  );
  return normalise(cell);
}

export const valueIn = async (field, cell, locale?) => (await read(field, cell, { locale })).value;

/** Whether going from one cell to the other, `later` milliseconds on, is a change. */
export async function changes(field, from, to, { locale = undefined, later = 1000 } = {}) {
  const [a, b] = [await read(field, from, { locale }), await read(field, to, { locale, fetchedAt: NOW + later })];
  return comparable(a) !== comparable(b) && !mayCoincide(a, b);
}
