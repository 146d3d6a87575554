import { expect } from 'vitest';
import { learnAnchors } from '@/lib/anchor/repair/learn';
import { locate } from '@/lib/anchor/repair/locate';
import { readRows } from '@/lib/extract/rows';

export const parse = (html) => new DOMParser().parseFromString(html, 'text/html');

export const page = (content, title = 'Corner Shop') =>
  `<title>${title}</title><nav><a href="/">Home</a><a href="/help">Help</a></nav>
   <main>${content}</main><footer>All rights reserved</footer>`;

/** Fields are written as `name: selector`, or `name: { selector, … }`. */
export function recipeOf(fields, item) {
  const complete = ([name, field]) => ({
    name,
    type: 'text',
    tracked: true,
    ...(typeof field === 'string' ? { selector: field } : field),
  });
  return { item, fields: Object.entries(fields).map(complete) };
}

/** Follows a page as checks do, from a baseline. Each later page gives its status, rows, and whether it was repaired. */
export function watching(baseline, fields, item) {
  let recipe = recipeOf(fields, item);
  let anchors = learnAnchors(parse(baseline), recipe);
  return (html) => {
    const document = parse(html);
    const located = locate(document, recipe, JSON.parse(JSON.stringify(anchors)));
    if (located.status !== 'found') return located;
    recipe = located.recipe;
    anchors = learnAnchors(document, recipe, anchors, located.gone);
    const blanks = Object.fromEntries(located.gone.map((name) => [name, null]));
    return { rows: readRows(document, recipe).map((row) => ({ ...row, ...blanks })), repaired: 'repair' in located };
  };
}

export const read = (...rows) => ({ rows, repaired: false });
export const repaired = (...rows) => ({ rows, repaired: true });
export const LOST = { status: 'lost', reason: expect.any(String) };
