import { Bell, BellOff, Crosshair, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { IconButton } from '@/components/ui/button';
import { Select, TextInput } from '@/components/ui/inputs';
import { fieldLabel } from '@/lib/format/value';
import { t } from '@/lib/i18n/screens/picker';
import type { Field, FieldType } from '@/lib/model/field';
import { type Draft, dropField, editField } from '@/lib/picker/draft';
import { isOnPage } from '@/lib/picker/matches';

const TYPES: FieldType[] = ['text', 'number', 'money', 'date', 'enum', 'list', 'url'];

interface FieldControlsProps {
  draft: Draft;
  field: Field;
  index: number;
  onChange(draft: Draft): void;
}

/** A field's name and type, and what can be done with it. A preset's own fields can only be tracked or not. */
export function FieldControls({ draft, field, index, onChange }: FieldControlsProps): VNode {
  const edit = (change: Partial<Field>): void => onChange(editField(draft, index, change));
  const name = fieldLabel(field.name);
  const isRepicking = draft.repicking === field.name;
  const tracking = (
    <IconButton
      icon={field.tracked ? Bell : BellOff}
      label={t('track', { name })}
      aria-pressed={field.tracked}
      onClick={() => edit({ tracked: !field.tracked, clicked: !field.tracked || undefined })}
    />
  );
  if (!isOnPage(field)) {
    return (
      <div class="field-controls">
        <span class="field-name field-label">{name}</span>
        {tracking}
      </div>
    );
  }
  return (
    <div class="field-controls">
      <TextInput
        class="field-name"
        hideLabel
        label={t('fieldName', { number: index + 1 })}
        value={field.name}
        onValue={(typed) => edit({ name: typed })}
      />
      <Select
        class="field-type"
        hideLabel
        label={t('fieldType', { name })}
        value={field.type}
        options={TYPES.map((value) => ({ value, label: t(`${value}Type`) }))}
        onValue={(type) => edit({ type })}
      />
      {tracking}
      {'storedAs' in field && (
        <IconButton
          icon={Crosshair}
          label={t('repick', { name })}
          aria-pressed={isRepicking}
          onClick={() => onChange({ ...draft, repicking: isRepicking ? undefined : field.name })}
        />
      )}
      <IconButton icon={X} label={t('drop', { name })} onClick={() => onChange(dropField(draft, index))} />
    </div>
  );
}
