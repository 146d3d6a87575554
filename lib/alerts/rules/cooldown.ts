import type { RuleMemory } from '@/lib/model/alert';
import type { Change } from '@/lib/model/change';

type Coolings = RuleMemory['cooling'];

/** What a change says, by record and field. Coming and going counts as one more field. */
function statementsOf({ recordKey, type, diff }: Change): [slot: string, value: string][] {
  if (type !== 'updated') return [[JSON.stringify([recordKey]), type]];
  return Object.entries(diff).map(([field, { to, toText }]) => [
    JSON.stringify([recordKey, field]),
    JSON.stringify(to ?? toText ?? null),
  ]);
}

export function startCooling(cooling: Coolings, change: Change, until: number): void {
  for (const [slot, told] of statementsOf(change)) cooling[slot] = { until, told };
}

/** A flapping field holds back no other: a change is held only when all that it touches is cooling. */
export function isCooling(cooling: Coolings, change: Change, at: number): boolean {
  return statementsOf(change).every(([slot]) => (cooling[slot]?.until ?? 0) > at);
}

/** A change that was not sent replaces what was owed before it, and is owed itself if it is wanted and is news. */
export function noteUnsent(cooling: Coolings, change: Change, wanted: boolean): void {
  for (const [slot, value] of statementsOf(change)) {
    const entry = cooling[slot];
    if (entry) entry.owed = wanted && value !== entry.told ? change.id : undefined;
  }
}

/** The ids of the changes whose cooldown is over by `now`. Their fields then cool again. */
export function takeOwed(cooling: Coolings, now: number, held: Map<string, Change>, length: number): Change[] {
  const taken = new Set<Change>();
  for (const [slot, { owed, until }] of Object.entries(cooling)) {
    if (!owed || until > now) continue;
    const change = held.get(owed);
    const told = change && new Map(statementsOf(change)).get(slot);
    if (!change || told === undefined) delete cooling[slot];
    else {
      cooling[slot] = { until: until + length, told };
      taken.add(change);
    }
  }
  return [...taken];
}

/** When the first owed change is to be sent. */
export function owedAt(cooling: Coolings): number | undefined {
  let first: number | undefined;
  for (const { owed, until } of Object.values(cooling)) if (owed) first = Math.min(until, first ?? until);
  return first;
}

/** The memory as it is stored: without what has cooled, and with when it next owes an alert. */
export function tidied(memory: RuleMemory, now: number): RuleMemory {
  const live = Object.entries(memory.cooling).filter(([, { owed, until }]) => owed || until > now);
  return { ...memory, cooling: Object.fromEntries(live), owedAt: owedAt(memory.cooling) };
}
