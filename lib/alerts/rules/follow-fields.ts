import type { AlertPolicy } from '@/lib/model/alert-policy';

/** Rules follow a renamed field, and go with a dropped one. */
export function followFields(policy: AlertPolicy, current: (name: string) => string[]): AlertPolicy {
  return {
    ...policy,
    rules: policy.rules?.flatMap<NonNullable<AlertPolicy['rules']>[number]>((rule) =>
      'field' in rule && rule.field ? current(rule.field).map((field) => ({ ...rule, field })) : rule,
    ),
    instantFields: policy.instantFields?.flatMap(current),
  };
}
