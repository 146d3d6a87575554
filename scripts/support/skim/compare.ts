import { pageFacts } from '@/lib/extract/page-facts';
import { readRows } from '@/lib/extract/rows';
import { skim, survey, visibleDigest } from '@/lib/extract/skim/skim';
import { type FieldInput, fieldSchema } from '@/lib/model/field';

export interface Comparison {
  pages: number;
  /** Pages that the short cut took on, and those of them with any rows. */
  skimmed: number;
  withRows: number;
  /** Pages whose digest said that they need no parse at all. */
  repeats: number;
  different: { markup: string; item: string; full: string; skimmed: string }[];
}

export interface Series {
  item: string;
  fields: FieldInput[];
  /** Read in order, each with what the one before left known. */
  pages: string[];
}

const SOURCE = { url: 'https://example.org/list', contentLanguage: null };

function factsOf(document: Document): unknown {
  const { baseUrl, locale } = pageFacts(document, SOURCE);
  return [baseUrl, locale];
}

/** Reads pages both ways. It runs in a browser, whose parser is the truth. */
export function compareWithFullParse(all: Series[]): Comparison {
  const result: Comparison = { pages: 0, skimmed: 0, withRows: 0, repeats: 0, different: [] };
  for (const { item, fields, pages } of all) {
    const recipe = { item, fields: fields.map((field) => fieldSchema.parse(field)) };
    let known: string | undefined;
    const byDigest = new Map<string, string>();
    for (const markup of pages) {
      result.pages++;
      const surveyed = survey(new TextEncoder().encode(markup), recipe);
      const quick = surveyed && skim(surveyed, known);
      if (!quick) continue;
      known = quick.knownRows();
      result.skimmed++;
      if (quick.rows.length > 0) result.withRows++;
      const document = new DOMParser().parseFromString(markup, 'text/html');
      const full = JSON.stringify([factsOf(document), readRows(document, recipe)]);
      const digest = visibleDigest(surveyed);
      if (byDigest.has(digest)) result.repeats++;
      for (const skimmed of [JSON.stringify([factsOf(quick.document), quick.rows]), byDigest.get(digest) ?? full]) {
        if (full !== skimmed) result.different.push({ markup, item, full, skimmed });
      }
      byDigest.set(digest, full);
    }
  }
  return result;
}
