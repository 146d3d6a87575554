import { choose } from '@/lib/identity/link/chosen';
import type { Listing } from '@/lib/identity/link/listing';
import { type Decision, type GroupRule, pairId, type Verdict } from '@/lib/model/link';
import { linkService } from '@/lib/platform/link-service';
import { type DecisionEdits, editDecisions, editRules } from '@/lib/store/groups/edits';
import { updateWatches } from '@/lib/store/watch-edits';
import { readWatches } from '@/lib/store/watches';
import { afterWrite } from './after-write';

type Undo = () => Promise<unknown>;

/** No group has this name, so a new group starts with no rules, whatever an earlier one of its name had. */
const NO_GROUP = '';

async function applyDecisions(group: string, edits: DecisionEdits): Promise<Undo> {
  const reverse = await editDecisions(group, edits);
  await afterWrite(linkService.call('settle', group));
  return () => applyDecisions(group, reverse);
}

/** Says that the records of each pair are, or are not, one thing. */
export function decide(group: string, pairs: [Listing, Listing][], verdict: Verdict): Promise<Undo> {
  const decisions = pairs.map(
    ([a, b]): Decision => ({ id: pairId([a, b]), records: [choose(a), choose(b)], verdict, at: Date.now() }),
  );
  return applyDecisions(group, new Map(decisions.map((decision) => [decision.id, decision])));
}

/** Leaves the pair to matching again. */
export function forgetDecision(group: string, { id }: Decision): Promise<Undo> {
  return applyDecisions(group, new Map([[id, undefined]]));
}

export async function addRule(group: string, rule: GroupRule): Promise<void> {
  await editRules(group, (rules) => [...rules, rule]);
  // The prices that the rule starts from are noted before the user is told that it stands.
  await afterWrite(linkService.call('settle', group));
}

export async function removeRule(group: string, rule: GroupRule): Promise<Undo> {
  await afterWrite(editRules(group, (rules) => rules.filter(({ id }) => id !== rule.id)));
  return () => addRule(group, rule);
}

function setGroups(groups: Map<string, string | undefined>): Promise<void> {
  return afterWrite(
    updateWatches([...groups.keys()], (watch) => ({ ...watch, group: groups.get(watch.id) }), Date.now()),
  );
}

async function moveRules(from: string, to: string): Promise<void> {
  if (from === to) return;
  const moved = from === NO_GROUP ? [] : await editRules(from, () => []);
  if (to !== NO_GROUP) await editRules(to, () => moved);
}

/** Makes `watchIds` the whole of the group `name`, which until now was called `oldName`. With none, the group ends. */
export async function saveGroup(name: string, watchIds: string[], oldName = NO_GROUP): Promise<Undo> {
  const groupOf = (id: string): string | undefined => (watchIds.includes(id) ? name : undefined);
  const moving = (await readWatches())
    .map(({ watch }) => watch)
    .filter(({ id, group }) => (group === oldName || watchIds.includes(id)) && group !== groupOf(id));
  await moveRules(oldName, name);
  await setGroups(new Map(moving.map(({ id }) => [id, groupOf(id)])));
  return async () => {
    await moveRules(name, oldName);
    await setGroups(new Map(moving.map(({ id, group }) => [id, group])));
  };
}
