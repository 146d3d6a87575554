import type { Rule } from '@/lib/model/alert-policy';
import type { Field } from '@/lib/model/field';
import { isNumeric } from '@/lib/model/record';

/** A rule as it is being typed. It keeps every operand, so that changing the condition and back loses none. */
export interface RuleDraft {
  when: Rule['when'];
  field?: string;
  value?: number;
  by?: number;
  percent?: boolean;
  text?: string;
}

/** What can be said of a field, the likeliest first, or of a whole record. */
export function conditionsFor(field: Field | undefined): [Rule['when'], ...Rule['when'][]] {
  if (!field) return ['created', 'updated', 'removed'];
  const isNumber = isNumeric(field.type);
  // An untracked field makes no change of its own, so only its present value can be asked about.
  if (!field.tracked) return isNumber ? ['below', 'above'] : ['contains', 'lacks', 'is', 'matches'];
  if (isNumber) return ['below', 'above', 'drops', 'rises', 'lowest', 'updated'];
  return field.type === 'enum'
    ? ['becomes', 'is', 'contains', 'lacks', 'matches', 'updated']
    : ['contains', 'lacks', 'becomes', 'is', 'matches', 'updated'];
}

export function operandOf({ when }: RuleDraft): 'value' | 'by' | 'text' | undefined {
  if (when === 'below' || when === 'above') return 'value';
  if (when === 'drops' || when === 'rises') return 'by';
  return ['becomes', 'is', 'contains', 'lacks', 'matches'].includes(when) ? 'text' : undefined;
}

/** The rule with only the parts that its condition takes, or undefined while one is missing. */
export function finishRule(draft: RuleDraft): Rule | undefined {
  const { when, field, value, by, percent, text } = draft;
  const operand = operandOf(draft);
  if ((operand === 'value' && value === undefined) || (operand === 'text' && !text?.trim())) return undefined;
  const operands = { value: { value }, by: by ? { by: Math.abs(by), percent } : {}, text: { text } };
  return { when, ...(field && { field }), ...(operand && operands[operand]) } as Rule;
}
