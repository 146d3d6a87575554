import type { AlertPolicy } from '@/lib/model/alert-policy';
import { type Watch, watchSchema } from '@/lib/model/watch';
import type { Proposal } from '../protocol';
import { parsed } from './schemas';

/** The watch that a proposal makes. Whatever the picker does not show is kept from the `stored` one. */
export function watchOf({ watch, renamed, below }: Proposal, url: string, stored?: Watch): Watch {
  const { name, preset, item, fields, key, pages, everySeconds } = watch;
  const current = (old: string): string[] => {
    const now = Object.hasOwn(renamed, old) ? renamed[old] : old;
    return fields.flatMap((field) => (field.name === now ? now : []));
  };
  const [link] = stored?.detail ? current(stored.detail.link) : [];
  const alerts = stored?.alerts && followFields(stored.alerts, current);
  return parsed(watchSchema, {
    url,
    ...stored,
    ...{ name, preset, item, fields, key, everySeconds },
    cron: everySeconds === stored?.everySeconds ? stored.cron : undefined,
    pages: pages ?? (stored?.pages?.pattern ? stored.pages : undefined),
    detail: link && { link },
    alerts: below ? { ...alerts, rules: [...(alerts?.rules ?? []), { when: 'below', ...below }] } : alerts,
    // The user has just said where things are, so whatever made them turn repair off is past.
    repair: undefined,
  });
}

/** Rules follow a renamed field, and go with a dropped one. */
function followFields(policy: AlertPolicy, current: (name: string) => string[]): AlertPolicy {
  return {
    ...policy,
    rules: policy.rules?.flatMap<NonNullable<AlertPolicy['rules']>[number]>((rule) =>
      'field' in rule && rule.field ? current(rule.field).map((field) => ({ ...rule, field })) : rule,
    ),
    instantFields: policy.instantFields?.flatMap(current),
  };
}
