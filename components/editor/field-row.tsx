import { SlidersHorizontal, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { IconButton } from '@/components/ui/button';
import { Checkbox } from '@/components/ui/choice';
import { Select, TextInput } from '@/components/ui/inputs';
import { fieldLabel } from '@/lib/format/value';
import { t } from '@/lib/i18n/screens/editor';
import type { Field, FieldType } from '@/lib/model/field';
import { SUPPLIED, withSuppliedFields } from '@/lib/model/supplied-fields';
import { withFieldRenamed } from './field-edits';
import { FieldOptions } from './field-options';
import type { Form } from './form';

const fieldTypes: { value: FieldType; label: string }[] = [
  { value: 'text', label: t('typeText') },
  { value: 'number', label: t('typeNumber') },
  { value: 'money', label: t('typeMoney') },
  { value: 'date', label: t('typeDate') },
  { value: 'enum', label: t('typeEnum') },
  { value: 'list', label: t('typeList') },
  { value: 'url', label: t('typeUrl') },
];

const IN_THE_LINE = ['name', 'selector', 'type', 'tracked'];

export function FieldRow({ watch, change, errorAt, field, index }: Form & { field: Field; index: number }): VNode {
  const [isOpen, setOpen] = useState(false);
  // An empty or taken name stays in the box alone, or the key and the rules would lose track of the field.
  const [refusedName, setRefusedName] = useState<string>();
  const { name } = field;
  const isSupplied = field.selector === SUPPLIED;
  const edit = (edits: Partial<Field>): void => change({ fields: watch.fields.with(index, { ...field, ...edits }) });
  const errorOf = (property: string): string | undefined => errorAt('fields', index, property);
  const showsOptions =
    isOpen || Object.keys(field).some((property) => !IN_THE_LINE.includes(property) && errorOf(property));

  function rename(to: string): void {
    const isFree = to !== '' && !watch.fields.some((other) => other !== field && other.name === to);
    setRefusedName(isFree ? undefined : to);
    if (isFree) change(withFieldRenamed(watch, name, to));
  }

  return (
    <fieldset class="stack-tight" aria-label={name} onFocusIn={() => setOpen(showsOptions)}>
      <div class="field-line">
        <Checkbox
          label={t('track', { name })}
          hideLabel
          checked={field.tracked}
          onValue={(tracked) => edit({ tracked })}
        />
        {isSupplied ? (
          <strong class="field-text">{fieldLabel(name)}</strong>
        ) : (
          <TextInput
            label={t('fieldName')}
            hideLabel
            value={refusedName ?? name}
            error={refusedName === undefined ? errorOf('name') : t(refusedName ? 'nameTaken' : 'nameNeeded')}
            onValue={rename}
            onBlur={() => setRefusedName(undefined)}
          />
        )}
        <TextInput
          label={t('selector')}
          hideLabel
          mono={!isSupplied}
          spellcheck={false}
          disabled={isSupplied && watch.source === 'pdf'}
          placeholder={t(
            isSupplied ? 'foundAlone' : watch.source === 'json' ? 'selectorExampleJson' : 'selectorExample',
          )}
          value={isSupplied ? '' : field.selector}
          error={errorOf('selector')}
          onValue={(selector) => edit({ selector: selector || (isOffered(watch, name) ? SUPPLIED : '') })}
        />
        <Select
          label={t('type')}
          hideLabel
          value={field.type}
          options={fieldTypes}
          onValue={(type) => edit({ type })}
        />
        <div class="field-buttons">
          <IconButton
            icon={SlidersHorizontal}
            label={t('fieldOptions', { name })}
            aria-expanded={showsOptions}
            onClick={() => setOpen(!showsOptions)}
          />
          {!isOffered(watch, name) && (
            <IconButton
              icon={Trash2}
              label={t('removeField', { name })}
              onClick={() => change(withFieldRenamed(watch, name, undefined))}
            />
          )}
        </div>
      </div>
      {showsOptions && <FieldOptions watch={watch} field={field} edit={edit} errorOf={errorOf} />}
    </fieldset>
  );
}

/** A preset's own field comes back when removed, and is found automatically when it has no selector. */
function isOffered(watch: Form['watch'], name: string): boolean {
  return withSuppliedFields(watch, []).some((field) => field.name === name);
}
