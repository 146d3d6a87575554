import type { ListChoices } from '@/lib/anchor/list/find-list';
import type { Field } from '@/lib/model/field';
import { withSuppliedFields } from '@/lib/model/supplied-fields';
import type { Watch } from '@/lib/model/watch';
import type { Editable } from './protocol';

export type Preset = NonNullable<Watch['preset']>;
export type Mode = 'value' | 'list' | Preset;

export interface DraftField extends Field {
  /** Its name in the stored watch. */
  storedAs?: string;
}

/** One way of watching the page. */
export interface Plan {
  item?: string | undefined;
  fields: DraftField[];
  key?: string[] | undefined;
  /** `max` is 1 while the link is known but not followed. */
  pages?: Watch['pages'];
}

/** What the user has chosen so far. Each mode keeps its own plan, so that looking at another loses nothing. */
export interface Draft {
  /** The page, or the frame in it, that the choice lies in. */
  page: Document;
  mode: Mode;
  plans: Record<Exclude<Mode, 'list'>, Plan> & { list?: Plan | undefined };
  /** The latest click, followed by each element that it was widened to. */
  trail: Element[];
  lists?: ListChoices | undefined;
  /** The name of the field that the next click is for. */
  repicking?: string | undefined;
}

export function emptyDraft(page: Document): Draft {
  const supplied = (preset: Preset): Plan => ({ fields: withSuppliedFields({ source: 'html', preset }, []) });
  const plans = {
    value: { fields: [] },
    product: supplied('product'),
    article: supplied('article'),
    page: supplied('page'),
  };
  return { page, mode: 'value', plans, trail: [] };
}

export function draftOfWatch(page: Document, { preset, item, fields, key, pages }: Editable): Draft {
  const plan = { item, key, pages, fields: fields.map((field) => ({ ...field, storedAs: field.name })) };
  return withPlan({ ...emptyDraft(page), mode: preset ?? (item ? 'list' : 'value') }, plan);
}

export function presetOf({ mode }: Draft): Preset | undefined {
  return mode === 'value' || mode === 'list' ? undefined : mode;
}

export function planOf({ plans, mode }: Draft): Plan {
  return plans[mode] ?? { fields: [] };
}

export function withPlan(draft: Draft, change: Partial<Plan>): Draft {
  return { ...draft, plans: { ...draft.plans, [draft.mode]: { ...planOf(draft), ...change } } };
}

export function editField(draft: Draft, index: number, change: Partial<Field>): Draft {
  const { fields, key } = planOf(draft);
  const field = fields[index];
  if (!field) return draft;
  const edited = { ...field, ...change };
  return withPlan(draft, {
    fields: fields.with(index, edited),
    key: key?.map((name) => (name === field.name ? edited.name : name)),
  });
}

export function dropField(draft: Draft, index: number): Draft {
  const { fields, key } = planOf(draft);
  const keyIsWhole = !key?.includes(fields[index]?.name ?? '');
  const dropped = withPlan(draft, { fields: fields.toSpliced(index, 1), key: keyIsWhole ? key : undefined });
  return { ...dropped, repicking: undefined, trail: draft.mode === 'list' ? draft.trail : [] };
}
