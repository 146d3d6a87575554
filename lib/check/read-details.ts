import type { SeenRecord } from '@/lib/detect/compare';
import { comparable, signature } from '@/lib/detect/readings';
import { extract } from '@/lib/extract/extract';
import { resolveLink } from '@/lib/extract/page-facts';
import { standInFailure } from '@/lib/extract/stand-in';
import { isSameSite } from '@/lib/fetch/links';
import { t } from '@/lib/i18n/reading';
import { CheckFailure } from '@/lib/model/failure';
import type { Field } from '@/lib/model/field';
import { sha256Hex } from '@/lib/model/hash';
import type { RememberedDetail } from '@/lib/model/memory';
import type { Payload } from '@/lib/model/page';
import type { Readings } from '@/lib/model/record';
import { emptyFreshness } from '@/lib/model/state';
import type { Watch } from '@/lib/model/watch';
import { detailsToRead } from '@/lib/plan/details';
import { normaliseRows } from './normalise-rows';
import type { Visitor } from './visitor';

export interface ListedRow {
  readings: Readings;
  baseUrl: string;
}

export interface Details {
  rows: SeenRecord[];
  remembered: RememberedDetail[];
  note?: string | undefined;
  /** The first detail page that is not as remembered. */
  changed?: Payload | undefined;
}

const LINK_FIELD: Field = { name: 'link', selector: 'link', type: 'url', tracked: true };

/** Adds to each row the fields of its own page, which is fetched only when the plan says so. */
export async function readDetails(listed: ListedRow[], visitor: Visitor, before: RememberedDetail[]): Promise<Details> {
  const { watch, context } = visitor;
  const addresses = listed.map(({ readings, baseUrl }) =>
    resolveLink(readings[watch.detail?.link ?? '']?.value?.toString(), baseUrl),
  );
  const hints = await hintsFor(listed, addresses, visitor);
  const details = new Map(before.filter(({ url }) => hints.has(url)).map((detail) => [detail.url, detail]));
  const due = detailsToRead(hints, details, context.now()).slice(0, context.mostDetails);
  visitor.traffic.skipped += hints.size - due.length;

  const failures: CheckFailure[] = [];
  let changed: Payload | undefined;
  const waiting = due.values();
  async function work(): Promise<void> {
    for (const url of waiting) {
      const known = details.get(url);
      try {
        const pause = failures.find((failure) => failure.retryAt);
        if (pause) throw pause;
        const { payload, ...read } = await readDetail(url, visitor);
        if (JSON.stringify(read.readings) !== JSON.stringify(known?.readings)) changed ??= payload;
        details.set(url, { url, ...read, hint: hints.get(url) ?? '', readAt: context.now() });
      } catch (error) {
        if (!(error instanceof CheckFailure) || error.kind === 'pattern') throw error;
        failures.push(error);
        details.set(url, { ...known, url, hint: '', readAt: context.now() });
      }
    }
  }
  await Promise.all([work(), work()]);

  const rows = listed.map(({ readings }, index) => {
    const detail = details.get(addresses[index] ?? '');
    return { readings: { ...readings, ...detail?.readings }, canonicalUrl: detail?.canonicalUrl };
  });
  const note = failures[0] && t('detailsFailed', { count: failures.length, reason: failures[0].message });
  return { rows, remembered: [...details.values()], note, changed };
}

/** For each detail page, a digest of everything that suggests it changed. */
async function hintsFor(
  listed: ListedRow[],
  addresses: (string | undefined)[],
  visitor: Visitor,
): Promise<Map<string, string>> {
  const { fields, locale } = visitor.watch;
  const definition = JSON.stringify([fields.filter((field) => field.detail), locale]);
  const hints = new Map<string, string>();
  for (const [index, { readings }] of listed.entries()) {
    const url = addresses[index];
    if (!url) continue;
    const steady = fields.filter(({ name, tracked, detail }) => tracked && !detail && !readings[name]?.span);
    const facts = [definition, signature(steady, readings), await visitor.sitemapDate(url), hints.get(url)];
    hints.set(url, sha256Hex(facts.join('\n')).slice(0, 32));
  }
  return hints;
}

function sourceOf({ bytes, contentType }: Payload, watch: Watch): Watch['source'] {
  if (new TextDecoder().decode(bytes.subarray(0, 5)) === '%PDF-') return 'pdf';
  return (watch.source === 'json' || watch.source === 'xml') && !contentType?.includes('html') ? watch.source : 'html';
}

async function readDetail(
  url: string,
  visitor: Visitor,
): Promise<Pick<RememberedDetail, 'readings' | 'canonicalUrl'> & { payload: Payload }> {
  const { watch, context } = visitor;
  const fields = watch.fields.flatMap(({ detail, ...field }) => (detail ? field : []));
  const drawnAs = { ...watch, item: undefined, preset: undefined, fields, render: { steps: [] } };
  const payload = (await visitor.visitLink(url, emptyFreshness(), drawnAs)).payload as Payload;
  const page = await extract(payload, {
    source: sourceOf(payload, watch),
    fields,
    charset: watch.charset,
    render: watch.render,
  });
  if (page.resembles) throw standInFailure(page.resembles);
  const [readings] = await normaliseRows(page, fields, watch, context.now());
  // Many sites name their home page as the canonical address of every page.
  const claimed = resolveLink(page.canonicalUrl, page.baseUrl);
  const trusted = claimed && isSameSite(url, claimed) && claimed !== watch.url && new URL(claimed).pathname !== '/';
  const [canonical] = trusted
    ? await normaliseRows({ ...page, rows: [{ link: claimed }] }, [LINK_FIELD], watch, 0)
    : [];
  return { payload, readings, canonicalUrl: comparable(canonical?.link) || undefined };
}
