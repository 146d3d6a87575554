import { Search } from 'lucide-preact';
import type { VNode } from 'preact';

interface SearchBoxProps {
  label: string;
  value: string;
  onValue: (value: string) => void;
  onFocus?: () => void;
}

export function SearchBox({ label, value, onValue, onFocus }: SearchBoxProps): VNode {
  return (
    <div class="search-box">
      <Search size={16} />
      <input
        class="input"
        type="search"
        aria-label={label}
        placeholder={label}
        value={value}
        onFocus={onFocus}
        onInput={(event) => onValue(event.currentTarget.value)}
      />
    </div>
  );
}
