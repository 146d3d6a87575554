import type { Decision, GroupRule } from '@/lib/model/link';
import { write } from '../database';
import type { WriteTransaction } from '../schema';
import { settingsOfGroup } from './read';

/** By id: the decision to store, or nothing to forget the one that is there. */
export type DecisionEdits = Map<string, Decision | undefined>;

async function revise(
  transaction: WriteTransaction,
  group: string,
  edit = (rules: GroupRule[]) => rules,
): Promise<GroupRule[]> {
  const { rules, revision } = await settingsOfGroup(transaction, group);
  await transaction.objectStore('groups').put({ name: group, rules: edit(rules), revision: revision + 1 });
  return rules;
}

/** Returns the edits that put things back. */
export function editDecisions(group: string, edits: DecisionEdits): Promise<DecisionEdits> {
  return write(['linkDecisions', 'groups'], async (transaction) => {
    const store = transaction.objectStore('linkDecisions');
    const before = await Promise.all([...edits.keys()].map(async (id) => [id, await store.get(id)] as const));
    await Promise.all([...edits].map(([id, decision]) => (decision ? store.put(decision) : store.delete(id))));
    await revise(transaction, group);
    return new Map(before);
  });
}

/** Returns the rules as they were. */
export function editRules(group: string, edit: (rules: GroupRule[]) => GroupRule[]): Promise<GroupRule[]> {
  return write(['groups'], (transaction) => revise(transaction, group, edit));
}
