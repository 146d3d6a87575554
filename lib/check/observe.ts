import type { SeenRecord } from '@/lib/detect/compare';
import { extract, type Learned } from '@/lib/extract/extract';
import { surveyOf } from '@/lib/extract/html';
import { visibleDigest } from '@/lib/extract/skim/skim';
import { standInFailure } from '@/lib/extract/stand-in';
import type { CheckFailure } from '@/lib/model/failure';
import type { Memory, RememberedPage } from '@/lib/model/memory';
import type { Extraction, Payload } from '@/lib/model/page';
import { type Freshness, forgetValidators, type WatchState } from '@/lib/model/state';
import type { Watch } from '@/lib/model/watch';
import { AUDIT_EVERY } from '@/lib/plan/plan';
import { normaliseRows } from './normalise-rows';
import { readDetails } from './read-details';
import { type FurtherPages, listReader, readFurtherPages, refuseTooManyRecords, rowsDiffer } from './read-pages';
import type { Visitor } from './visitor';

/** The normalised rows of all of a watch's pages. */
export interface Sighting {
  at: number;
  rows: SeenRecord[];
  /** The reading of the watch's own page, unless that was unchanged. */
  extraction?: Extraction | undefined;
  evidence?: Payload | undefined;
  audited: boolean;
  /** Why one page of several is missing. */
  failure?: CheckFailure | undefined;
  note?: string | undefined;
  memory: Pick<Memory, 'pages' | 'details'>;
}

export interface Look {
  /** Absent when nothing can have changed since the last good run. */
  sighting?: Sighting;
  freshness(recordsDiffer: boolean): Freshness;
}

/** Fetches and reads as much of a watch's pages as may have changed. */
export async function observe(visitor: Visitor, state: WatchState, loadMemory: () => Promise<Memory>): Promise<Look> {
  const { watch, context } = visitor;
  const crawls = watch.pages !== undefined || watch.detail !== undefined;
  const remembered = crawls ? (await loadMemory()).pages?.[0] : undefined;
  const visit = await visitor.visitOwnPage(crawls && !remembered ? forgetValidators(state.freshness) : state.freshness);
  const { payload } = visit;
  const audited = visit.audited || state.counters.checks % AUDIT_EVERY === 0;
  const { bodyHash, listDigest: lastDigest } = state.freshness;
  const edited = bodyHash === undefined;
  const surveyed = payload && surveyOf(payload, listReader(watch));
  const listDigest = surveyed && `${payload.contentLanguage} ${visibleDigest(surveyed)}`;
  const sameList = listDigest !== undefined && listDigest === lastDigest && !edited && !audited;
  if (!crawls && (!payload || sameList))
    return { freshness: () => ({ ...visit.freshness(false), listDigest: lastDigest }) };

  const at = context.now();
  const memory = await loadMemory();
  // An audit parses the whole page, which renews what the fingerprints know of the rest of it.
  const learned = { ...memory, surveyed: audited ? undefined : surveyed };
  const extraction = payload && (await readOwnPage(payload, watch, state, learned));
  const { rows, baseUrl, locale, next } = extraction ?? (remembered as RememberedPage);
  refuseTooManyRecords(rows.length);
  // Repairs and empty lists are judged on the whole page, of which the digest says nothing.
  const digestTells = rows.length > 0 && !extraction?.drifted;
  const freshness = (differ: boolean): Freshness => ({
    ...visit.freshness(differ),
    listDigest: digestTells ? listDigest : undefined,
  });
  const ownRowsDiffer = crawls && rowsDiffer(remembered, { rows });
  const first = { url: watch.url, rows, baseUrl, locale, next, freshness: state.freshness };
  const list: FurtherPages = watch.pages ? await readFurtherPages(first, visitor, memory, edited) : { pages: [first] };

  const { fields } = listReader(watch);
  const perPage = await Promise.all(
    list.pages.map(async (page) =>
      (await normaliseRows(page, fields, watch, at)).map((readings) => ({ readings, baseUrl: page.baseUrl })),
    ),
  );
  const listed = perPage.flat();
  const details = watch.detail && (await readDetails(listed, visitor, memory.details ?? []));
  // Pages beyond a failed one stay known, or the next failure among them would look like the end of the list.
  const unread = list.failure && !edited ? (memory.pages?.slice(list.pages.length) ?? []) : [];

  return {
    freshness: crawls ? () => freshness(ownRowsDiffer) : freshness,
    sighting: {
      at,
      rows: details?.rows ?? listed,
      extraction,
      audited,
      evidence: crawls && !ownRowsDiffer ? (list.changed ?? details?.changed) : payload,
      failure: list.failure,
      note: list.note ?? details?.note,
      memory: crawls ? { pages: [...list.pages, ...unread], details: details?.remembered } : {},
    },
  };
}

async function readOwnPage(
  payload: Payload,
  watch: Watch,
  { observation }: WatchState,
  learned: Learned,
): Promise<Extraction> {
  const extraction = await extract(payload, listReader(watch), observation?.url === watch.url ? learned : {});
  const { resembles } = extraction;
  // People do watch maintenance pages, to learn when they end, but nobody means the page they were sent off to.
  const isMeant = observation ? observation.resembles === resembles : !payload.redirected && resembles !== 'challenge';
  if (resembles && !isMeant) throw standInFailure(resembles);
  return extraction;
}
