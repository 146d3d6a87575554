import type { Change } from '@/lib/model/change';
import type { RawText, Value } from '@/lib/model/record';
import { type Extension, launchExtension } from '../support/extension';
import { type History, readHistories, type Selectors } from '../support/histories';
import { type Site, startSite } from '../support/site';
import type { Figure, Suite } from '../support/suites';
import { describeEvent, expectedOf, type Plain, plain, plainRecord } from './histories/expected';

function eventOf({ type, values, diff }: Change, { fields }: History, texts: Record<string, RawText>): string {
  const from = fields.flatMap((field) => {
    const changed = diff[field.name];
    return changed ? [[field.name, plain(changed.from ?? changed.fromText, field)]] : [];
  });
  return describeEvent(type, withTexts(values, texts, fields), Object.fromEntries(from));
}

/** Text that a typed field cannot read has no value, and is compared in its place. */
function withTexts(values: Record<string, Value>, texts: Record<string, RawText>, fields: History['fields']): Plain {
  return plainRecord(Object.fromEntries(fields.map(({ name }) => [name, values[name] ?? texts[name] ?? null])), fields);
}

function without(these: string[], those: string[]): string[] {
  const others = new Set(those);
  return these.filter((one) => !others.has(one));
}

async function replay(
  name: string,
  history: History,
  { item, fields }: Selectors,
  { api }: Extension,
  site: Site,
): Promise<Figure> {
  const path = `/${encodeURIComponent(name)}`;
  const watch = { id: name, url: site.url(path), source: history.kind, item, fields, key: history.key, paused: true };
  await api.import({ fieldwatch: 1, settings: { hostGapMs: 0 }, watches: [watch] });
  const expected = expectedOf(history);
  const faults = { false: 0, missed: 0, 'wrong record': 0 };
  const texts = new Map<string, Record<string, RawText>>();
  let logged = 0;
  for (const [index, { body, file }] of history.snapshots.entries()) {
    site.set(path, { body, headers: { 'content-type': history.contentType } });
    const [result] = await api.check([name]);
    const stored = await api.records(name);
    for (const { key, raw } of stored) texts.set(key, raw);
    const records = stored.map(({ values, raw }) => JSON.stringify(withTexts(values, raw, history.fields)));
    const changes = (await api.changes(name)).slice(logged);
    const events = changes.map((change) => eventOf(change, history, texts.get(change.recordKey) ?? {}));
    logged += events.length;
    const due = expected[index] ?? { events: [], records: [] };
    const dueRecords = due.records.map((record) => JSON.stringify(record));
    const found: Record<keyof typeof faults, string[]> = {
      false: without(events, due.events),
      missed: without(due.events, events),
      'wrong record': [...without(records, dueRecords), ...without(dueRecords, records)],
    };
    for (const kind of ['false', 'missed', 'wrong record'] as const) {
      faults[kind] += found[kind].length;
      if (found[kind][0])
        console.log(`    ${name} ${file} (${result?.reason ?? result?.outcome}) ${kind}: ${found[kind][0]}`);
    }
  }
  const real = expected.flatMap(({ events }) => events).length;
  return {
    name,
    measured: `${history.snapshots.length} versions, ${real} real events, ${faults.false} false, ${faults.missed} missed, ${faults['wrong record']} wrong records`,
    target: 'none false, missed or wrong',
    met: Object.values(faults).every((count) => count === 0),
  };
}

/** Replays each history through the built extension, and again from the selectors that its redesign breaks. */
export const measure: Suite = async (data) => {
  const [histories, site, extension] = await Promise.all([readHistories(data), startSite(), launchExtension()]);
  try {
    const figures: Figure[] = [];
    for (const history of histories) {
      figures.push(await replay(history.name, history, history, extension, site));
      const before = history.redesigns?.find((redesign) => redesign.before)?.before;
      if (before)
        figures.push(await replay(`${history.name} from its old selectors`, history, before, extension, site));
    }
    return figures;
  } finally {
    await Promise.all([extension.close(), site.close()]);
  }
};
