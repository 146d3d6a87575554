import type { VNode } from 'preact';
import { NumberInput, Select, TextInput } from '@/components/ui/inputs';
import { t } from '@/lib/i18n/screens/editor';
import type { Watch } from '@/lib/model/watch';
import { withDetailLink } from './field-edits';
import { Fold } from './fold';
import type { Binding, Form } from './form';

type Pages = NonNullable<Watch['pages']>;

const methods = [
  { value: undefined, label: t('pagesNone') },
  { value: 'next', label: t('pagesNext') },
  { value: 'pattern', label: t('pagesPattern') },
] as const;

export function PagesOptions({ watch: { pages, detail, fields }, change, errorAt }: Form): VNode {
  const method = pages && (pages.pattern === undefined ? 'next' : 'pattern');
  const bind = <Property extends keyof Pages>(property: Property): Binding<Pages[Property]> => ({
    value: pages?.[property],
    error: errorAt('pages', property),
    onValue: (value: Pages[Property]) => change({ pages: { ...pages, [property]: value } }),
  });
  const links = fields.filter(({ name, type }) => type === 'url' || name === detail?.link);
  return (
    <Fold title={t('pages')} inUse={pages || detail}>
      <div class="columns">
        <Select
          label={t('pagesMethod')}
          value={method}
          options={methods}
          onValue={(chosen) => change({ pages: chosen && { [chosen]: '', max: pages?.max } })}
        />
        {method && <NumberInput label={t('mostPages')} min={1} {...bind('max')} />}
      </div>
      {method === 'next' && <TextInput label={t('next')} placeholder={t('nextExample')} mono {...bind('next')} />}
      {method === 'pattern' && (
        <>
          <TextInput label={t('pagePattern')} hint={t('pagePatternHint')} mono {...bind('pattern')} />
          <div class="columns">
            <NumberInput label={t('start')} placeholder="2" {...bind('start')} />
            <NumberInput label={t('step')} placeholder="1" {...bind('step')} />
          </div>
        </>
      )}
      <Select
        label={t('detail')}
        hint={t(links.length > 0 ? 'detailHint' : 'detailNeedsLink')}
        error={errorAt('detail')}
        value={detail?.link}
        options={[
          { value: undefined, label: t('detailNone') },
          ...links.map(({ name }) => ({ value: name, label: name })),
        ]}
        onValue={(link) => change(withDetailLink(fields, link))}
      />
    </Fold>
  );
}
