import type { Watch } from '@/lib/model/watch';

/** What each section of the editor is given. The watch is as typed, so it need not be valid. */
export interface Form {
  watch: Watch;
  change(edits: Partial<Watch>): void;
  /** The message for the input that sets the property at this path. */
  errorAt(...path: PropertyKey[]): string | undefined;
}

/** An empty box, an unticked box and an empty list all leave a property unset. */
export function orUnset<Value>(value: Value): Value | undefined {
  const isEmpty = typeof value === 'object' && value !== null && Object.keys(value).length === 0;
  return !value || isEmpty ? undefined : value;
}

/** What ties an input to one property. */
export interface Binding<Value> {
  value: Value | undefined;
  error: string | undefined;
  onValue(value: Value): void;
}
