import type { ComponentChildren, TargetedKeyboardEvent, VNode } from 'preact';
import { useId } from 'preact/hooks';

interface TabsProps<Id> {
  label: string;
  tabs: readonly { id: Id; label: string; badge?: ComponentChildren }[];
  selected: Id;
  onSelect: (id: Id) => void;
  /** The selected tab's panel. */
  children: ComponentChildren;
}

export function Tabs<Id extends string>({ label, tabs, selected, onSelect, children }: TabsProps<Id>): VNode {
  const prefix = useId();

  function move(event: TargetedKeyboardEvent<HTMLDivElement>): void {
    const at = tabs.findIndex(({ id }) => id === selected);
    const step = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const target = event.currentTarget.children[(step + tabs.length) % tabs.length] as HTMLElement;
    target.focus();
    target.click();
  }

  return (
    <>
      <div class="tabs" role="tablist" aria-label={label} onKeyDown={move}>
        {tabs.map((tab) => (
          <button
            key={tab.id}
            id={`${prefix}-${tab.id}`}
            type="button"
            class="tab"
            role="tab"
            aria-selected={tab.id === selected}
            aria-controls={prefix}
            tabIndex={tab.id === selected ? 0 : -1}
            onClick={() => onSelect(tab.id)}
          >
            {tab.label}
            {tab.badge}
          </button>
        ))}
      </div>
      <div id={prefix} class="tab-panel stack" role="tabpanel" aria-labelledby={`${prefix}-${selected}`}>
        {children}
      </div>
    </>
  );
}
