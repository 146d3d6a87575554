import { extract } from '@/lib/extract/extract';
import { resolveLink } from '@/lib/extract/page-facts';
import { standInFailure } from '@/lib/extract/stand-in';
import { RefusedLink } from '@/lib/fetch/links';
import { MissingPage } from '@/lib/fetch/status';
import { t } from '@/lib/i18n/reading';
import { CheckFailure } from '@/lib/model/failure';
import { limits } from '@/lib/model/limits';
import type { Memory, RememberedPage } from '@/lib/model/memory';
import type { Payload } from '@/lib/model/page';
import { emptyFreshness, forgetValidators } from '@/lib/model/state';
import type { Watch } from '@/lib/model/watch';
import type { Visitor } from './visitor';

export interface FurtherPages {
  /** The first page included. */
  pages: RememberedPage[];
  /** Why a page could not be read, which holds the run. */
  failure?: CheckFailure | undefined;
  note?: string | undefined;
  /** The first further page whose rows are not as remembered. */
  changed?: Payload | undefined;
}

/** The watch without the fields that are read on detail pages. */
export function listReader(watch: Watch): Watch {
  return watch.detail ? { ...watch, fields: watch.fields.filter((field) => !field.detail) } : watch;
}

export function rowsDiffer(remembered: RememberedPage | undefined, { rows }: Pick<RememberedPage, 'rows'>): boolean {
  return JSON.stringify(remembered?.rows) !== JSON.stringify(rows);
}

export function refuseTooManyRecords(count: number): void {
  if (count > limits.recordsPerWatch)
    throw new CheckFailure('limit', t('tooManyRecords', { limit: limits.recordsPerWatch }));
}

/** Walks a list from its first page to its last. `edited` says that remembered rows were read in another way. */
export async function readFurtherPages(
  first: RememberedPage,
  visitor: Visitor,
  memory: Memory,
  edited: boolean,
): Promise<FurtherPages> {
  const { watch } = visitor;
  const result: FurtherPages = { pages: [first] };
  const known = new Map(memory.pages?.map((page) => [page.url, page]));
  const contents = new Set([JSON.stringify(first.rows)]);

  async function read(url: string): Promise<RememberedPage> {
    const remembered = known.get(url);
    const stored = remembered?.freshness ?? emptyFreshness();
    const before = edited ? forgetValidators(stored) : stored;
    const { payload, freshness } = await (watch.pages?.pattern
      ? visitor.visitGiven(url, before)
      : visitor.visitLink(url, before));
    if (!payload) return { ...(remembered as RememberedPage), freshness: freshness(false) };
    const { rows, baseUrl, locale, next, resembles } = await extract(payload, listReader(watch), memory);
    if (resembles && resembles !== 'blank') throw standInFailure(resembles);
    const differs = rowsDiffer(remembered, { rows });
    if (differs) result.changed ??= payload;
    return { url, rows, baseUrl, locale, next, freshness: freshness(differs) };
  }

  /** Nothing marks the last of numbered pages: the one after it is missing, or has no list. */
  async function isPastTheEnd(failure: CheckFailure, url: string, following: string | undefined): Promise<boolean> {
    const hasNoList = failure instanceof MissingPage || ['selector', 'blank', 'format'].includes(failure.kind);
    if (!known.has(url)) return hasNoList || failure.kind === 'maintenance';
    if (!hasNoList || !following || !known.has(following)) return hasNoList;
    return read(following).then(
      ({ rows }) => rows.length === 0,
      () => true,
    );
  }

  for (let last = first; last.rows.length > 0 && result.pages.length !== watch.pages?.max; ) {
    const url = addressAfter(last, result.pages.length, watch);
    if (!url || url === last.url) break;
    if (result.pages.some((page) => page.url === url)) return { ...result, note: t('pageLoop') };
    try {
      last = await read(url);
    } catch (error) {
      if (!(error instanceof CheckFailure)) throw error;
      if (error instanceof RefusedLink) return { ...result, note: error.message };
      if (watch.pages?.pattern && (await isPastTheEnd(error, url, addressAfter(last, result.pages.length + 1, watch))))
        break;
      const reason = t('pageFailed', { page: result.pages.length + 1, reason: error.message });
      return { ...result, failure: new CheckFailure(error.kind, reason, error.retryAt) };
    }
    // Many sites answer any number past the end with their last page again.
    const content = JSON.stringify(last.rows);
    if (last.rows.length === 0 || contents.has(content)) break;
    contents.add(content);
    result.pages.push(last);
    if (result.pages.length > limits.pagesPerList)
      throw new CheckFailure('limit', t('tooManyPages', { limit: limits.pagesPerList }));
    refuseTooManyRecords(result.pages.reduce((sum, page) => sum + page.rows.length, 0));
  }
  return result;
}

function addressAfter(last: RememberedPage, pagesRead: number, { pages, url }: Watch): string | undefined {
  if (!pages?.pattern) return resolveLink(last.next, last.baseUrl);
  const number = (pages.start ?? 2) + (pagesRead - 1) * (pages.step ?? 1);
  return resolveLink(pages.pattern.replaceAll('{page}', String(number)), url);
}
