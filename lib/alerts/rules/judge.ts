import { t } from '@/lib/i18n/rules';
import type { RuleMemory } from '@/lib/model/alert';
import type { Change } from '@/lib/model/change';
import { SECOND } from '@/lib/model/time';
import type { Watch } from '@/lib/model/watch';
import { objectionTo, type RuleContext, rulesInForce } from './conditions';
import { isCooling, noteUnsent, startCooling } from './cooldown';
import { describeDuration } from './wording';

export function lowestFields(watch: Watch): string[] {
  return rulesInForce(watch).flatMap((rule) => (rule.when === 'lowest' ? rule.field : []));
}

/**
 * Makes the function that says why a change is held back, or undefined when it alerts. Checks and the editor's
 * preview share it. It must see changes in order, since it keeps `cooling` up to date.
 */
export function judgeOf(
  watch: Watch,
  cooling: RuleMemory['cooling'],
  context: RuleContext,
): (change: Change, at: number) => string | undefined {
  const { muted, records = [], cooldownSeconds = 0 } = watch.alerts ?? {};
  const chosen = new Set(records);
  const cooldown = cooldownSeconds > 0 && t('heldByCooldown', { duration: describeDuration(cooldownSeconds) });
  return (change, at) => {
    if (muted) return t('heldByMute');
    if (chosen.size > 0 && !chosen.has(change.recordKey)) return t('heldByRecords');
    const objection = objectionTo(change, watch, context);
    if (!cooldown) return objection;
    if (objection || isCooling(cooling, change, at)) {
      noteUnsent(cooling, change, !objection);
      return objection ?? cooldown;
    }
    startCooling(cooling, change, at + cooldownSeconds * SECOND);
    return undefined;
  };
}
