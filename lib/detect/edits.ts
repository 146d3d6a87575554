import type { Cause } from '@/lib/model/failure';
import type { DefinitionMarks, WatchState } from '@/lib/model/state';
import type { Watch } from '@/lib/model/watch';

/** Failures that say nothing about the watch's address, and those that also say nothing about its selectors. */
const ADDRESS_BLAMELESS: (Cause | undefined)[] = ['offline', 'timeout', 'rate-limited', 'permission', 'storage'];
const SELECTORS_BLAMELESS: (Cause | undefined)[] = [...ADDRESS_BLAMELESS, 'network', 'status'];

export interface Edits {
  /** Identity changed, so nothing stored can be compared. */
  rekeyed: boolean;
  /** Another page, or other rows of it, are read. */
  rescoped: boolean;
  rebaselined: Set<string>;
  mended: Set<string>;
}

export function marksOf(watch: Watch, key: string[]): DefinitionMarks {
  const { url, source, preset, item, embedded, pages, request, locale, charset } = watch;
  return {
    scope: JSON.stringify([url, source, preset, item, embedded, pages, request?.body]),
    key,
    fields: Object.fromEntries(
      watch.fields.map((field) => [
        field.name,
        [
          JSON.stringify([field.selector, field.attribute, field.detail]),
          JSON.stringify([
            field.type,
            field.all,
            field.exclude,
            field.pattern,
            field.ignore,
            field.vocabulary,
            field.locale ?? locale,
            charset,
          ]),
        ],
      ]),
    ),
  };
}

/** What the user changed since the last good run, and so what must not be reported as the page's doing. */
export function editsSince({ observation, lastRun }: WatchState, marks: DefinitionMarks): Edits {
  const edits: Edits = { rekeyed: true, rescoped: false, rebaselined: new Set(), mended: new Set() };
  if (!observation) return edits;
  const before = observation.definition;
  const failing = lastRun?.outcome === 'failed';
  const selectorsBroken = failing && !SELECTORS_BLAMELESS.includes(lastRun.cause);

  for (const [name, [place, manner]] of Object.entries(marks.fields)) {
    const [oldPlace, oldManner] = before.fields[name] ?? [];
    if (place === oldPlace && manner === oldManner) continue;
    const broken = selectorsBroken || observation.goneFields.includes(name);
    (broken && manner === oldManner ? edits.mended : edits.rebaselined).add(name);
  }
  edits.rescoped = before.scope !== marks.scope && (!failing || ADDRESS_BLAMELESS.includes(lastRun.cause));
  // A list that began empty had no rows to infer a key from, and its first rows are news.
  const hadKey = before.key.length > 0 || observation.size > 0;
  const otherKey = JSON.stringify(before.key) !== JSON.stringify(marks.key);
  edits.rekeyed = hadKey && (otherKey || marks.key.some((name) => edits.rebaselined.has(name)));
  return edits;
}
