import { Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Checkbox } from '@/components/ui/choice';
import { TextInput } from '@/components/ui/inputs';
import { toggled } from '@/components/ui/toggled';
import { isList } from '@/lib/format/change';
import { t } from '@/lib/i18n/screens/editor';
import { FieldRow } from './field-row';
import { type Form, orUnset } from './form';
import { kindOf, newField } from './kinds';

export function FieldsSection(form: Form): VNode {
  const { watch, change, errorAt } = form;
  const { fields, key = [], source, preset } = watch;
  const names = fields.map(({ name }) => name);
  const takesItem = watch.item !== undefined || !(preset || source === 'feed' || source === 'pdf');

  function addField(): void {
    let number = fields.length + 1;
    while (names.includes(t('newField', { number }))) number++;
    change({ fields: [...fields, newField(t('newField', { number }), source === 'pdf' ? ':scope' : '')] });
  }

  return (
    <Card title={t('fields')} description={t('fieldsDescription')}>
      {takesItem && (
        <TextInput
          label={t('item')}
          hint={t('itemHint')}
          placeholder={t(source === 'json' ? 'itemExampleJson' : 'itemExample')}
          mono
          value={watch.item}
          error={errorAt('item')}
          onValue={(item) => change({ item: orUnset(item) })}
        />
      )}
      <div class="stack-tight">
        <div class="field-line field-label" aria-hidden="true">
          <span />
          <span>{t('fieldName')}</span>
          <span>{t('selector')}</span>
          <span>{t('type')}</span>
        </div>
        {fields.map((field, index) => (
          <FieldRow key={`${kindOf(watch)}-${index}`} {...form} field={field} index={index} />
        ))}
      </div>
      <div class="row">
        <Button small icon={Plus} onClick={addField}>
          {t('addField')}
        </Button>
        {fields.length === 0 && <p class="field-error">{errorAt('fields')}</p>}
      </div>
      {(isList(watch) || key.length > 0) && (
        <fieldset class="stack-tight">
          <legend>{t('key')}</legend>
          <div class="row choices">
            {names.map((name) => (
              <Checkbox
                key={name}
                label={name}
                checked={key.includes(name)}
                onValue={(on) => change({ key: orUnset(toggled(key, name, on)) })}
              />
            ))}
          </div>
          <p class="field-hint">{t('keyHint')}</p>
        </fieldset>
      )}
    </Card>
  );
}
