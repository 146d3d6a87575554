import type { FieldType } from '@/lib/model/field';

const PLACEHOLDER = /^(?:[-‐‑‒–—―−－]+|[Nn]\s?\/\s?[Aa]\.?|[Nn]\.\s?[Aa]\.|#N\/A|\(?(?:null|NULL)\)?|undefined)$/;

/** "None" may be a status and "NA" a country, so these mean nothing only where a number, date or link belongs. */
const NO_DATA = new Set(
  `na|nan|nil|none|null|no data|no value|not applicable|(empty)|(blank)|(none)|.|..|...|…|?|n/d|n.d.|n/c|n.c.|k.a.|k. a.|
keine angabe|keine angaben|n.v.|n.v.t.|nvt|s/d|s.o.|s/o|néant|sin datos|sem dados|b.d.|b/d|brak danych|н/д|нет данных|
なし|无|無|없음`.split(/\|\n?/),
);
const LONGEST = 16;

/** Whether clean text is one of the ways in which pages write that there is no value. */
export function spellsNothing(text: string, type: FieldType): boolean {
  if (text.length > LONGEST) return false;
  if (text === '' || PLACEHOLDER.test(text)) return true;
  return type !== 'text' && type !== 'enum' && type !== 'list' && NO_DATA.has(text.toLowerCase());
}
