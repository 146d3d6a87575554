import { isNumeric } from '@/lib/model/record';
import { type Beginning, nameOfPage } from './beginning';
import { type DraftField, type Plan, planOf, presetOf } from './draft';
import type { Proposal } from './protocol';

/** The field that "tell me when below" is about. */
export function amountField({ fields }: Plan): DraftField | undefined {
  const amounts = fields.filter(({ type, tracked }) => tracked && isNumeric(type));
  return amounts.find(({ clicked }) => clicked) ?? amounts.find(({ type }) => type === 'money');
}

export function proposalOf({ draft, settings, edits }: Beginning): Omit<Proposal, 'seen' | 'regardless'> {
  const plan = planOf(draft);
  const amount = amountField(plan);
  return {
    watch: {
      name: settings.name?.trim() || nameOfPage(draft.page),
      preset: presetOf(draft),
      item: plan.item,
      fields: plan.fields.map(({ storedAs: _, ...field }) => ({ ...field, name: field.name.trim() })),
      key: plan.key?.map((name) => name.trim()),
      pages: plan.pages?.next && plan.pages.max !== 1 ? plan.pages : undefined,
      everySeconds: settings.everySeconds,
    },
    edits,
    renamed: Object.fromEntries(
      plan.fields.flatMap(({ storedAs, name }) => (storedAs ? [[storedAs, name.trim()]] : [])),
    ),
    frameUrl: draft.page === document ? undefined : draft.page.URL,
    below: amount && settings.below !== undefined ? { field: amount.name.trim(), value: settings.below } : undefined,
  };
}
