import { followFields } from '@/lib/alerts/rules/follow-fields';
import { parsed } from '@/lib/model/problems';
import { type Watch, watchSchema } from '@/lib/model/watch';
import type { Proposal } from '../protocol';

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
