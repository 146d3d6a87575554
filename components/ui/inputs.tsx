import type { ComponentChildren, ComponentProps, Ref, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { classes } from './classes';

interface Labelled {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  hint?: ComponentChildren;
  error?: string | undefined;
  class?: string;
}

interface ControlAttributes {
  id: string;
  'aria-describedby': string | undefined;
  'aria-invalid': true | undefined;
}

/** The label, hint and error around any control, which must take the attributes that it is given. */
export function Field(props: Labelled & { children: (attributes: ControlAttributes) => VNode }): VNode {
  const { label, hideLabel, hint, error, children } = props;
  const id = useId();
  const noteId = error || hint ? `${id}-note` : undefined;
  return (
    <div class={classes('field', props.class)}>
      <label for={id} class={hideLabel ? 'visually-hidden' : 'field-label'}>
        {label}
      </label>
      {children({ id, 'aria-describedby': noteId, 'aria-invalid': error ? true : undefined })}
      {noteId && (
        <p id={noteId} class={error ? 'field-error' : 'field-hint'}>
          {error || hint}
        </p>
      )}
    </div>
  );
}

type Native<Element> = Pick<
  ComponentProps<'input'>,
  'name' | 'placeholder' | 'required' | 'disabled' | 'readOnly' | 'autofocus' | 'autocomplete' | 'spellcheck'
> & { ref?: Ref<Element>; onBlur?: () => void; onKeyDown?: (event: KeyboardEvent) => void };

interface TextProps extends Labelled {
  value: string | undefined;
  /** Called on every keystroke. */
  onValue: (value: string) => void;
  mono?: boolean;
}

type TextInputProps = TextProps &
  Native<HTMLInputElement> & {
    type?: 'text' | 'url' | 'email' | 'password' | 'search' | 'number' | 'time' | 'date' | 'datetime-local';
    min?: number | string;
    max?: number | string;
    step?: number | 'any';
    list?: string;
  };

export function TextInput({ value = '', onValue, mono, ...props }: TextInputProps): VNode {
  const [labelled, native] = split(props);
  return (
    <Field {...labelled}>
      {(attributes) => (
        <input
          {...(native as object)}
          {...attributes}
          class={classes('input', mono && 'mono')}
          value={value}
          onInput={(event) => onValue(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

type NumberInputProps = Omit<TextInputProps, 'value' | 'onValue' | 'type'> & {
  value: number | undefined;
  /** Undefined while the box is empty. */
  onValue: (value: number | undefined) => void;
};

export function NumberInput({ value, onValue, ...props }: NumberInputProps): VNode {
  // The typed text is kept while it means the same number, or "1.0" could never become "1.05".
  const [typed, setTyped] = useState('');
  const parse = (text: string): number | undefined => (text === '' ? undefined : Number(text));
  return (
    <TextInput
      step="any"
      {...props}
      type="number"
      value={parse(typed) === value ? typed : String(value ?? '')}
      onValue={(text) => {
        setTyped(text);
        onValue(parse(text));
      }}
    />
  );
}

type TextAreaProps = TextProps & Native<HTMLTextAreaElement> & { rows?: number };

export function TextArea({ value = '', onValue, mono, ...props }: TextAreaProps): VNode {
  const [labelled, native] = split(props);
  return (
    <Field {...labelled}>
      {(attributes) => (
        <textarea
          rows={3}
          {...native}
          {...attributes}
          class={classes('input', mono && 'mono')}
          value={value}
          onInput={(event) => onValue(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

interface SelectProps<Choice> extends Labelled {
  value: Choice;
  options: readonly { value: Choice; label: string }[];
  onValue: (value: Choice) => void;
  disabled?: boolean;
}

export function Select<Choice extends string | number | undefined>(props: SelectProps<Choice>): VNode {
  const { value, options, onValue, disabled, ...labelled } = props;
  return (
    <Field {...labelled}>
      {(attributes) => (
        <select
          {...attributes}
          class="input"
          disabled={disabled}
          value={String(value ?? '')}
          onChange={(event) => onValue(options[event.currentTarget.selectedIndex]?.value as Choice)}
        >
          {options.map((option) => (
            <option key={option.value} value={String(option.value ?? '')}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

function split<Props extends Labelled>(props: Props): [Labelled, Omit<Props, keyof Labelled>] {
  const { label, hideLabel, hint, error, class: extra, ...native } = props;
  return [{ label, hideLabel, hint, error, class: extra }, native];
}
