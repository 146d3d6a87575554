import type { VNode } from 'preact';
import { Banner } from '@/components/ui/banner';
import { classes } from '@/components/ui/classes';
import { Select } from '@/components/ui/inputs';
import { Table } from '@/components/ui/table';
import { keyLabel } from '@/lib/format/value';
import { t } from '@/lib/i18n/screens/picker';
import { planOf, withPlan } from '@/lib/picker/draft';
import { FieldControls } from './field-controls';
import type { PreviewProps } from './value-list';

const ROWS_SHOWN = 4;
const PAGE_COUNTS = [1, 5, 20, 100];

export function ListPreview(props: PreviewProps): VNode {
  const { draft, preview, onChange } = props;
  const { fields } = planOf(draft);
  if (preview.items.length === 0) return <Banner tone="warn">{t('listLost')}</Banner>;
  const more = preview.items.length - ROWS_SHOWN;
  return (
    <>
      <div class="framed records">
        <Table label={t('records')}>
          <thead>
            <tr>
              {fields.map((field, index) => (
                <th key={index} scope="col">
                  <FieldControls {...{ draft, field, index, onChange }} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {preview.rows.slice(0, ROWS_SHOWN).map((_, row) => (
              <tr key={row}>
                {fields.map((field, index) => {
                  const text = preview.cell(row, field).text?.slice(0, 200);
                  const shown = field.type === 'url' ? text?.replace(/^https?:\/\/[^/]+(?=\/.)/, '') : text;
                  return (
                    <td key={index} class={classes('truncate', !field.tracked && 'muted')} title={text} dir="auto">
                      {shown}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </Table>
        <div class="row small muted records-more">
          <span class="grow">{more > 0 && t('moreRows', { count: more })}</span>
          {t('columns', { count: fields.length })}
        </div>
      </div>
      <div class="columns">
        <KeyChoice {...props} />
        <PagesChoice {...props} />
      </div>
    </>
  );
}

function KeyChoice({ draft, preview, onChange }: PreviewProps): VNode {
  const { fields, key } = planOf(draft);
  const inferred = preview.understood?.key;
  const automatic = inferred
    ? t('keyAutomatic', { key: keyLabel(inferred) })
    : t(preview.understood ? 'keyUnknown' : 'reading');
  const words = fields.filter(({ type }) => type === 'text').map(({ name }) => name);
  const offered = [...fields.map(({ name }) => [name]), words.slice(0, 2), words, key ?? []];
  const keys = [...new Map(offered.map((names) => [names.join(), names])).values()].filter((names) => names.length > 0);
  return (
    <Select
      label={t('key')}
      error={preview.understood && !inferred && !key ? t('keyMissing') : undefined}
      value={key ? keys.findIndex((names) => names.join() === key.join()) : -1}
      options={[{ value: -1, label: automatic }, ...keys.map((names, value) => ({ value, label: keyLabel(names) }))]}
      onValue={(chosen) => onChange(withPlan(draft, { key: keys[chosen] }))}
    />
  );
}

function PagesChoice({ draft, onChange }: PreviewProps): VNode | null {
  const { pages } = planOf(draft);
  if (!pages) return null;
  return (
    <Select
      label={t('pages')}
      value={pages.max}
      options={[...new Set([...PAGE_COUNTS, pages.max])].map((count) => ({
        value: count,
        label: count === undefined ? t('pagesAll') : t('pagesUpTo', { count }),
      }))}
      onValue={(max) => onChange(withPlan(draft, { pages: { ...pages, max } }))}
    />
  );
}
