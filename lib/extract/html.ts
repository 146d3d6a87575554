import { learnAnchors, refreshAnchors } from '@/lib/anchor/repair/learn';
import { holdsStill, locate } from '@/lib/anchor/repair/locate';
import { t } from '@/lib/i18n/reading';
import type { Anchors } from '@/lib/model/anchors';
import { CheckFailure } from '@/lib/model/failure';
import type { Extraction, Payload } from '@/lib/model/page';
import type { Row } from '@/lib/model/record';
import { SUPPLIED } from '@/lib/model/supplied-fields';
import type { Recipe } from '@/lib/model/watch';
import { decode } from './decode';
import type { Learned, Reader } from './extract';
import { nextLink, pageFacts } from './page-facts';
import { markupOf, parseHtml } from './parse-html';
import { isPlainText, showPlainText } from './plain-text';
import { hasCell, readRow, readRows, refuseEmptyRows } from './rows';
import { type Survey, skim, survey } from './skim/skim';
import { matchesAnyPage, recogniseStandIn, resemblanceOf, standInFailure } from './stand-in';

type Found = Pick<Extraction, 'rows' | 'learn' | 'repair' | 'drifted'>;

/** A write to the store costs about as much as parsing this much markup. */
const BYTES_WORTH_A_WRITE = 10_000;

export async function readHtml(payload: Payload, reader: Reader, learned: Learned): Promise<Extraction> {
  return readSkimmed(payload, learned) ?? readWhole(payload, reader, learned.anchors);
}

/** Prepares the short cuts, for a list whose selectors tell its page from any other. */
export function surveyOf(payload: Payload, reader: Reader): Survey | undefined {
  const { source, preset, pages, item, fields } = reader;
  if (source !== 'html' || !item || preset || pages || payload.redirected || matchesAnyPage(reader)) return undefined;
  return survey(markupOf(payload, reader), { item, fields });
}

/** The quick way, for a list that still stands where it did. Anything doubtful is left to a whole parse. */
function readSkimmed(payload: Payload, { anchors, knownRows, surveyed }: Learned): Extraction | undefined {
  if (!anchors || !surveyed) return undefined;
  const { recipe } = surveyed;
  const skimmed = skim(surveyed, knownRows);
  if (!skimmed?.rows.some(hasCell) || !holdsStill(skimmed.document, recipe, anchors)) return undefined;
  const { document, rows, bytesLearned } = skimmed;
  const { baseUrl, locale } = pageFacts(document, payload);
  const renewed = bytesLearned > BYTES_WORTH_A_WRITE ? skimmed.knownRows() : undefined;
  return { baseUrl, locale, rows, knownRows: renewed, learn: () => refreshAnchors(document, recipe, anchors) };
}

async function readWhole(payload: Payload, reader: Reader, anchors: Anchors | undefined): Promise<Extraction> {
  const document = isPlainText(payload, reader)
    ? showPlainText(decode(payload, reader.charset))
    : parseHtml(payload, reader);
  const facts = pageFacts(document, payload);
  try {
    const found = reader.preset
      ? await readPreset(document, reader, facts.baseUrl)
      : readAnchored(document, reader, anchors);
    const resembles = resemblanceOf(document, payload, reader, found);
    return { ...facts, ...found, resembles, next: nextLink(document, reader.pages?.next) };
  } catch (error) {
    const standIn = error instanceof CheckFailure && recogniseStandIn(document, payload);
    throw standIn ? standInFailure(standIn) : error;
  }
}

async function readPreset(document: Document, { preset, fields }: Reader, url: string): Promise<Found> {
  let supplied: Row = {};
  if (preset === 'product') supplied = (await import('./product/read-product')).readProduct(document, url);
  if (preset === 'article') supplied = (await import('./article')).readArticle(document);
  const selected = fields.flatMap((field) => {
    if (field.selector !== SUPPLIED) return field;
    return preset === 'page' ? { ...field, selector: ':scope' } : [];
  });
  return { rows: [{ ...supplied, ...readRow(document, selected) }] };
}

function readAnchored(document: Document, reader: Reader, anchors: Anchors | undefined): Found {
  const located = locate(document, { item: reader.item, fields: reader.fields }, anchors);
  if (located.status === 'empty') return { rows: [] };
  if (located.status === 'lost') throw new CheckFailure('selector', located.reason);
  const { recipe, gone, repair } = located;
  if (repair && reader.repair === false) throw new CheckFailure('selector', t('repairOff'));

  const rows = readRows(document, { ...recipe, fields: recipe.fields.filter(({ name }) => !gone.includes(name)) });
  for (const name of gone) for (const row of rows) row[name] = null;
  refuseNothing(recipe, rows);
  return {
    rows,
    drifted: anchors !== undefined && !holdsStill(document, recipe, anchors),
    learn: () => learnAnchors(document, recipe, anchors, gone),
    ...(repair && { repair: { recipe, text: repair } }),
  };
}

function refuseNothing({ item, fields }: Recipe, rows: Row[]): void {
  if (item && rows.length === 0) throw new CheckFailure('selector', t('noItems', { selector: item }));
  refuseEmptyRows(rows, fields);
}
