import type { VNode } from 'preact';
import { bareAddress } from '@/lib/format/site';
import { shorten } from '@/lib/format/text';
import { formatValue } from '@/lib/format/value';
import type { FieldType } from '@/lib/model/field';
import type { Reading } from '@/lib/model/record';

interface ValueViewProps {
  reading: Pick<Reading, 'value' | 'compared'> | undefined;
  type: FieldType;
  /** The most characters to show. */
  length?: number;
}

/** Words that a typed field could not read, such as "Call for price", stand in for its value. */
export function readingText(reading: ValueViewProps['reading'], type: FieldType): string {
  const value = reading?.value ?? null;
  return value === null ? (reading?.compared ?? '') : formatValue(value, type);
}

export function ValueView({ reading, type, length = 200 }: ValueViewProps): VNode {
  const text = readingText(reading, type);
  if (!text) return <span class="muted">–</span>;
  if (type !== 'url' || !/^https?:\/\//.test(text)) return <span dir="auto">{shorten(text, length)}</span>;
  return (
    <a href={text} target="_blank" rel="noreferrer">
      {shorten(bareAddress(text), 48)}
    </a>
  );
}
