import type { VNode } from 'preact';
import { TextInput } from '@/components/ui/inputs';
import { fieldLabel } from '@/lib/format/value';
import { t } from '@/lib/i18n/screens/picker';
import { type Draft, editField, planOf, withPlan } from '@/lib/picker/draft';
import { isOnPage } from '@/lib/picker/matches';

export function Selectors({ draft, onChange }: { draft: Draft; onChange(draft: Draft): void }): VNode | null {
  const { item, fields, pages } = planOf(draft);
  if (!fields.some(isOnPage)) return null;
  const code = { mono: true, spellcheck: false };
  return (
    <details class="selectors">
      <summary class="small muted">{t('selectors')}</summary>
      <div class="stack-tight">
        {item !== undefined && (
          <TextInput
            {...code}
            label={t('itemSelector')}
            value={item}
            onValue={(typed) => onChange(withPlan(draft, { item: typed }))}
          />
        )}
        {fields.map(
          (field, index) =>
            isOnPage(field) && (
              <TextInput
                {...code}
                key={index}
                label={t('fieldSelector', { name: fieldLabel(field.name) })}
                value={field.selector}
                onValue={(selector) => onChange(editField(draft, index, { selector }))}
              />
            ),
        )}
        {item !== undefined && (
          <TextInput
            {...code}
            label={t('nextSelector')}
            value={pages?.next}
            onValue={(next) => onChange(withPlan(draft, { pages: next ? { ...pages, next } : undefined }))}
          />
        )}
      </div>
    </details>
  );
}
