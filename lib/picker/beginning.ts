import { holds } from '@/lib/anchor/path';
import { HOUR, SECOND } from '@/lib/model/time';
import { draftAt, pointAt } from './choose';
import { type Draft, draftOfWatch, emptyDraft, planOf } from './draft';
import { elementsOf, matchOf } from './matches';
import type { Editable, Opening } from './protocol';

const LONGEST_NAME = 80;

export interface Settings {
  /** Until the user types one, the name follows the page. */
  name?: string | undefined;
  everySeconds: number;
  below?: number | undefined;
}

export interface Beginning {
  draft: Draft;
  settings: Settings;
  edits: boolean;
}

export function newWatch(draft: Draft): Beginning {
  return { draft, settings: { everySeconds: HOUR / SECOND }, edits: false };
}

export function editOf(page: Document, watch: Editable): Beginning {
  return {
    draft: draftOfWatch(page, watch),
    settings: { name: watch.name, everySeconds: watch.everySeconds },
    edits: true,
  };
}

/** A page's watch is opened for editing, unless the user pointed at something that it has nothing to do with. */
export function begin(page: Document, { task, watch }: Opening, clicked: Element | undefined): Beginning {
  const edit = watch && editOf(page, watch);
  if (task === 'product') return edit ?? newWatch({ ...emptyDraft(page), mode: 'product' });
  if (!clicked) return edit ?? newWatch(emptyDraft(page));
  if (!edit || !covers(edit.draft, clicked)) return newWatch(draftAt(clicked));
  return edit.draft.mode === 'list' ? { ...edit, draft: pointAt(edit.draft, clicked) ?? edit.draft } : edit;
}

function covers(draft: Draft, element: Element): boolean {
  const { item, fields } = planOf(draft);
  const watched = item ? elementsOf(draft.page, item) : fields.flatMap((field) => matchOf(draft.page, field) ?? []);
  return watched.some((outer) => holds(outer, element));
}

/** The page's main heading, where its title agrees; a heading that the title lacks is often the site's logo. */
export function nameOfPage(page: Document): string {
  const tidy = (text: string | null | undefined): string => (text ?? '').replace(/\s+/g, ' ').trim();
  const [title, heading] = [tidy(page.title), tidy(page.querySelector('h1')?.textContent)];
  const name = heading && (!title || title.startsWith(heading)) ? heading : title || page.location.hostname;
  return name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1).trimEnd()}…` : name;
}
