import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';

interface ChoiceProps {
  label: ComponentChildren;
  hideLabel?: boolean;
  hint?: ComponentChildren;
  checked: boolean;
  onValue: (checked: boolean) => void;
  disabled?: boolean;
  indeterminate?: boolean;
}

export function Checkbox(props: ChoiceProps & { role?: 'switch' }): VNode {
  const { label, hideLabel, hint, onValue, ...native } = props;
  const id = useId();
  return (
    <div class="choice">
      <input
        {...native}
        id={id}
        type="checkbox"
        aria-describedby={hint ? `${id}-hint` : undefined}
        onChange={(event) => onValue(event.currentTarget.checked)}
      />
      <div class={hideLabel ? 'visually-hidden' : 'grow'}>
        <label for={id}>{label}</label>
        {hint && (
          <p id={`${id}-hint`} class="field-hint">
            {hint}
          </p>
        )}
      </div>
    </div>
  );
}

export function Switch(props: ChoiceProps): VNode {
  return <Checkbox {...props} role="switch" />;
}
