import { useEffect, useMemo, useState } from 'preact/hooks';
import { formatValue } from '@/lib/format/value';
import { messageOf } from '@/lib/model/failure';
import type { Field } from '@/lib/model/field';
import { isNumeric, rawTextOf } from '@/lib/model/record';
import { type Draft, emptyDraft, planOf } from '@/lib/picker/draft';
import { isProductPage } from '@/lib/picker/is-product';
import { isOnPage } from '@/lib/picker/matches';
import type { SampleRecord, Understood } from '@/lib/picker/protocol';
import { type Found, readDraft, sampleOfDraft } from '@/lib/picker/read-draft';
import { pickerHost } from '@/lib/platform/picker/services';

const TYPING_PAUSE = 40;

export interface Cell {
  /** Nothing while it is being read, and null where the page has no such element. */
  text: string | null | undefined;
  isAmount: boolean;
}

export interface DraftPreview extends Found {
  cell(row: number, field: Field): Cell;
  /** Nothing until the engine has answered. */
  understood: Understood | undefined;
}

/** The page's own words at once, and then the values that a check would make of them. */
export function usePreview(draft: Draft): DraftPreview {
  const plan = planOf(draft);
  const found = useMemo(() => readDraft(draft), [plan, draft.page]);
  const [answer, setAnswer] = useState<{ draft: Draft; understood?: Understood; problem?: string }>();

  useEffect(() => {
    if (found.problem || plan.fields.length === 0) return;
    let isLatest = true;
    const timer = setTimeout(async () => {
      const reply = await pickerHost.call('understand', sampleOfDraft(draft, found)).then(
        (understood) => ({ understood }),
        (error) => ({ problem: messageOf(error) }),
      );
      if (isLatest) setAnswer({ draft, ...reply });
    }, TYPING_PAUSE);
    return () => {
      isLatest = false;
      clearTimeout(timer);
    };
  }, [found]);

  // An earlier answer still holds for the fields that read the same, so renaming one does not make the rest flicker.
  const earlier = answer?.draft.mode === draft.mode && planOf(answer.draft).item === plan.item ? answer : undefined;
  const isCurrent = earlier && planOf(earlier.draft) === plan;
  return {
    ...found,
    problem: found.problem ?? (isCurrent ? earlier.problem : undefined),
    understood: earlier?.understood,
    cell(row, field) {
      const asked = earlier && planOf(earlier.draft).fields.find((other) => readsAlike(other, field));
      const record = asked && earlier.understood?.records[row];
      const written = found.rows[row]?.[field.name];
      const text = record ? textOf(record, asked) : written && String(rawTextOf(written));
      return { text, isAmount: isNumeric(field.type) };
    },
  };
}

function readsAlike(a: Field, b: Field): boolean {
  return (
    a.selector === b.selector && a.type === b.type && a.attribute === b.attribute && (isOnPage(a) || a.name === b.name)
  );
}

function textOf({ values, raw }: SampleRecord, { name, type }: Field): string | null {
  const [value = null, written = null] = [values[name], raw[name]];
  // A number is shown as written, since its unit is not part of its value.
  if (value === null || type === 'number' || (type === 'enum' && !String(value).includes('_')))
    return written === null ? null : String(written);
  return formatValue(value, type);
}

/** Whether the page sells one thing; nothing until that is known. */
export function useIsProduct(page: Document): boolean | undefined {
  const [isProduct, setIsProduct] = useState<boolean>();
  useEffect(() => {
    const timer = setTimeout(async () => {
      const sample = sampleOfDraft({ ...emptyDraft(page), mode: 'product' }, { items: [] });
      const { records } = await pickerHost.call('understand', sample).catch(() => ({ records: [] }));
      setIsProduct(records.some((record) => isProductPage(page, record)));
    }, 3 * TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [page]);
  return isProduct;
}
