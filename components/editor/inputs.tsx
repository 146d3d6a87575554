import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { NumberInput, Select, TextArea, TextInput } from '@/components/ui/inputs';
import { t } from '@/lib/i18n/screens/editor';

interface InputProps<Value> {
  label: string;
  hint?: string;
  error?: string | undefined;
  value: Value | undefined;
  onValue: (value: Value) => void;
}

/** Keeps the text as typed for as long as it means the value, so that a blank line or a comma does not vanish. */
function useTyped<Value>(
  shown: string,
  parse: (text: string) => Value,
  format: (value: Value) => string,
  onValue: (value: Value) => void,
): { value: string; onValue: (text: string) => void } {
  const [typed, setTyped] = useState('');
  return {
    value: format(parse(typed)) === shown ? typed : shown,
    onValue(text) {
      setTyped(text);
      onValue(parse(text));
    },
  };
}

const linesOf = (text: string): string[] => text.split('\n').filter((line) => line.trim());

export function LinesInput({ value = [], onValue, ...rest }: InputProps<string[]>): VNode {
  const format = (lines: string[]): string => lines.join('\n');
  return <TextArea {...rest} mono rows={2} {...useTyped(format(value), linesOf, format, onValue)} />;
}

export function CommaInput({ value = [], onValue, ...rest }: InputProps<string[]>): VNode {
  const parse = (text: string): string[] => text.split(',').flatMap((part) => part.trim() || []);
  const format = (parts: string[]): string => parts.join(', ');
  return <TextInput {...rest} {...useTyped(format(value), parse, format, onValue)} />;
}

type Pairs = Record<string, string>;

export function PairsInput({ value = {}, onValue, joiner, ...rest }: InputProps<Pairs> & { joiner: string }): VNode {
  const parse = (text: string): Pairs =>
    Object.fromEntries(
      linesOf(text).map((line) => {
        const [name = '', ...others] = line.split(joiner.trim());
        return [name.trim(), others.join(joiner.trim()).trim()];
      }),
    );
  const format = (pairs: Pairs): string =>
    Object.entries(pairs)
      .map((pair) => pair.join(joiner))
      .join('\n');
  return <TextArea {...rest} mono rows={2} {...useTyped(format(value), parse, format, onValue)} />;
}

const UNITS = [
  { value: 1, label: t('seconds') },
  { value: 60, label: t('minutes') },
  { value: 3600, label: t('hours') },
  { value: 86_400, label: t('days') },
];

/** The value is in seconds. */
export function DurationInput({ value, onValue, ...rest }: InputProps<number | undefined>): VNode {
  const [unit, setUnit] = useState(UNITS.findLast((choice) => (value ?? 0) % choice.value === 0)?.value ?? 1);
  const amount = value === undefined ? undefined : Number((value / unit).toPrecision(12));
  const set = (count: number | undefined, size: number): void => {
    setUnit(size);
    onValue(count === undefined ? undefined : count * size);
  };
  return (
    <div class="duration">
      <NumberInput {...rest} min={0} value={amount} onValue={(count) => set(count, unit)} />
      <Select
        label={t('unit', { label: rest.label })}
        hideLabel
        value={unit}
        options={UNITS}
        onValue={(size) => set(amount, size)}
      />
    </div>
  );
}
