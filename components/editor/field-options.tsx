import type { VNode } from 'preact';
import { Checkbox } from '@/components/ui/choice';
import { NumberInput, Select, TextInput } from '@/components/ui/inputs';
import { t } from '@/lib/i18n/screens/editor';
import type { Field } from '@/lib/model/field';
import { isNumeric } from '@/lib/model/record';
import type { Watch } from '@/lib/model/watch';
import { type Binding, orUnset } from './form';
import { DurationInput, LinesInput, PairsInput } from './inputs';

const roles: { value: Field['role']; label: string }[] = [
  { value: undefined, label: t('roleNone') },
  { value: 'title', label: t('roleTitle') },
  { value: 'brand', label: t('roleBrand') },
  { value: 'sku', label: t('roleSku') },
  { value: 'gtin', label: t('roleGtin') },
  { value: 'price', label: t('rolePrice') },
];

interface FieldOptionsProps {
  watch: Watch;
  field: Field;
  edit: (edits: Partial<Field>) => void;
  errorOf: (property: string) => string | undefined;
}

export function FieldOptions({ watch, field, edit, errorOf }: FieldOptionsProps): VNode {
  const bind = <Property extends keyof Field>(property: Property): Binding<Field[Property]> => ({
    value: field[property],
    error: errorOf(property),
    onValue: (value: Field[Property]) => edit({ [property]: value === 0 ? 0 : orUnset(value) }),
  });
  const flag = (property: 'all' | 'required' | 'mayBeAbsent' | 'clicked' | 'detail', label: string): VNode => (
    <Checkbox label={label} checked={field[property] ?? false} onValue={bind(property).onValue} />
  );
  const isMarkup = watch.source === 'html' || watch.source === 'xml';
  // What is set stays in sight even where it no longer applies, so that it can be cleared.
  const hasRange = isNumeric(field.type) || (field.min ?? field.max) !== undefined;

  return (
    <div class="stack field-options">
      <div class="columns">
        <TextInput label={t('pattern')} hint={t('patternHint')} mono {...bind('pattern')} />
        <LinesInput label={t('ignore')} hint={t('ignoreHint')} {...bind('ignore')} />
        {isMarkup && <TextInput label={t('attribute')} hint={t('attributeHint')} mono {...bind('attribute')} />}
        {isMarkup && <LinesInput label={t('exclude')} hint={t('excludeHint')} {...bind('exclude')} />}
        <Select label={t('role')} hint={t('roleHint')} options={roles} {...bind('role')} />
        <TextInput label={t('locale')} placeholder={t('localeExample')} {...bind('locale')} />
        {(field.type === 'enum' || field.vocabulary) && (
          <PairsInput label={t('vocabulary')} hint={t('vocabularyHint')} joiner=" = " {...bind('vocabulary')} />
        )}
        {hasRange && <NumberInput label={t('min')} hint={t('believableHint')} {...bind('min')} />}
        {hasRange && <NumberInput label={t('max')} hint={t('believableHint')} {...bind('max')} />}
        {(field.type === 'date' || field.maxAge !== undefined) && (
          <DurationInput label={t('maxAge')} hint={t('believableHint')} {...bind('maxAge')} />
        )}
      </div>
      <div class="stack-tight">
        {flag('all', t('all'))}
        {flag('mayBeAbsent', t('mayBeAbsent'))}
        {flag('required', t('required'))}
        {flag('clicked', t('clicked'))}
        {watch.detail && flag('detail', t('onDetailPage'))}
      </div>
    </div>
  );
}
