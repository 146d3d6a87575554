import { RefreshCw } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { ActionButton } from '@/components/ui/action-button';
import { Banner } from '@/components/ui/banner';
import { Card } from '@/components/ui/card';
import { classes } from '@/components/ui/classes';
import { Progress } from '@/components/ui/progress';
import { Table, usePaged } from '@/components/ui/table';
import { isList } from '@/lib/format/change';
import { shorten } from '@/lib/format/text';
import { fieldLabel, formatValue } from '@/lib/format/value';
import { t } from '@/lib/i18n/screens/editor';
import type { Field } from '@/lib/model/field';
import type { Preview } from '@/lib/model/preview';
import type { Watch } from '@/lib/model/watch';
import type { LivePreview } from './use-preview';

const ROWS_SHOWN = 8;
const LONGEST_SHOWN = 1500;

type Found = Extract<Preview, { ok: true }>;

interface PreviewPanelProps extends LivePreview {
  /** Undefined while the form is not valid. */
  watch: Watch | undefined;
  hasAddress: boolean;
  children: ComponentChildren;
}

export function PreviewPanel({ watch, hasAddress, result, state, load, children }: PreviewPanelProps): VNode {
  const waits = state === 'needs-permission' || state === 'needs-click';
  const refresh = (
    <ActionButton small icon={RefreshCw} busy={state === 'loading'} action={load}>
      {t('refresh')}
    </ActionButton>
  );
  return (
    <Card title={t('preview')} class="editor-preview" actions={watch && result && !waits && refresh}>
      {children}
      {!watch && <p class="muted">{t(hasAddress ? 'previewInvalid' : 'previewEmpty')}</p>}
      {watch && waits && (
        <>
          <p class="muted">
            {state === 'needs-click' ? t('previewManual') : t('previewAsk', { site: new URL(watch.url).host })}
          </p>
          <div>
            <ActionButton action={load}>{t('loadPreview')}</ActionButton>
          </div>
        </>
      )}
      {state === 'loading' && !result && <Progress label={t('previewLoading')} />}
      {watch && result && state !== 'needs-click' && (
        <div class={classes('stack', state === 'loading' && 'outdated')}>
          {result.preview.ok ? (
            <Findings watch={result.watch} found={result.preview} />
          ) : (
            <Banner tone="warn" title={t('previewFailed')}>
              {result.preview.reason}
            </Banner>
          )}
        </div>
      )}
    </Card>
  );
}

function Findings({ watch, found: { records, total, key, quarantine } }: { watch: Watch; found: Found }): VNode {
  const [shown, pager] = usePaged(records, ROWS_SHOWN);
  const [only] = records;
  return (
    <>
      {quarantine[0] && (
        <Banner tone="warn" title={t('setAside', { count: quarantine.length })}>
          {quarantine[0].reason}
        </Banner>
      )}
      {isList(watch) && (
        <div class="stack-tight">
          <p role="status">
            <strong>{t('found', { count: total })}</strong>{' '}
            {key.length > 0 && <span class="muted">{t('toldApart', { fields: key.join(', ') })}</span>}
          </p>
          <div class="preview-rows">
            <Table label={t('found', { count: total })}>
              <thead>
                <tr>
                  {watch.fields.map(({ name }) => (
                    <th key={name}>{fieldLabel(name)}</th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {shown.map((record) => (
                  <tr key={record.key}>
                    {watch.fields.map((field) => (
                      <td key={field.name} class="truncate">
                        <Shown field={field} record={record} />
                      </td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </Table>
            {pager}
          </div>
        </div>
      )}
      {!isList(watch) && only && (
        <dl class="stack">
          {watch.fields.map((field) => (
            <div key={field.name}>
              <dt class="eyebrow">{fieldLabel(field.name)}</dt>
              <dd class="preview-value">
                <Shown field={field} record={only} />
              </dd>
            </div>
          ))}
        </dl>
      )}
    </>
  );
}

function Shown({ field: { name, type }, record }: { field: Field; record: Found['records'][number] }): VNode {
  const [value = null, raw] = [record.values[name], record.raw[name]];
  if (value === null)
    return <em class="muted">{raw?.length ? t('unreadable', { text: String(raw) }) : t('nothingFound')}</em>;
  return <>{shorten(formatValue(value, type), LONGEST_SHOWN)}</>;
}
