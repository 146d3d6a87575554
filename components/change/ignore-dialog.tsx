import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { TextDiff } from '@/components/diff/text-diff';
import { Banner } from '@/components/ui/banner';
import { Checkbox } from '@/components/ui/choice';
import { FormDialog } from '@/components/ui/form-dialog';
import { toast } from '@/components/ui/toast';
import { toggled } from '@/components/ui/toggled';
import { useLoaded } from '@/components/ui/use-stored';
import { editWatches } from '@/lib/client/watches';
import { fieldLabel } from '@/lib/format/value';
import { t } from '@/lib/i18n/screens/change';
import type { FieldDiff } from '@/lib/model/change';
import type { Field } from '@/lib/model/field';
import type { Watch } from '@/lib/model/watch';
import { ignorableParts } from './ignorable';

interface IgnoreDialogProps {
  watch: Watch;
  field: Field;
  diff: FieldDiff | undefined;
  onClose: () => void;
}

export function IgnoreDialog({ watch, field, diff, onClose }: IgnoreDialogProps): VNode {
  const { from, to } = diff ?? {};
  const isText = field.type === 'text' && typeof from === 'string' && typeof to === 'string';
  const parts = useMemo(() => (isText ? ignorableParts(from, to) : []), [from, to]);
  const [patterns, setPatterns] = useState(parts.length === 1 ? parts.map(({ pattern }) => pattern) : []);
  const [untracks, setUntracks] = useState(parts.length === 0);
  const { data: left } = useLoaded(() => whatIsLeft(String(to), patterns), [patterns]);
  const label = fieldLabel(field.name);
  const isOnlyField = watch.fields.filter(({ tracked }) => tracked).length === 1;

  async function ignore(): Promise<void> {
    const edit = (changed: Partial<Field>): Promise<void> =>
      editWatches([watch.id], (stored) => ({
        ...stored,
        fields: stored.fields.map((other) => (other.name === field.name ? { ...other, ...changed } : other)),
      }));
    await edit(untracks ? { tracked: false } : { ignore: [...new Set([...(field.ignore ?? []), ...patterns])] });
    const undo = (): Promise<void> => edit({ tracked: true, ignore: field.ignore });
    toast(t(untracks ? 'untracked' : 'ignored', { field: label }), { undo });
  }

  return (
    <FormDialog
      title={t('ignoreTitle', { field: label })}
      submitLabel={t('ignore')}
      submit={ignore}
      disabled={!untracks && patterns.length === 0}
      onClose={onClose}
    >
      {parts.length > 0 && (
        <fieldset class="stack-tight" disabled={untracks}>
          <legend>{t('ignoreParts')}</legend>
          {parts.map(({ pattern, ...sides }) => (
            <Checkbox
              key={pattern}
              label={<TextDiff {...sides} extent="brief" />}
              checked={!untracks && patterns.includes(pattern)}
              onValue={(on) => setPatterns(toggled(patterns, pattern, on))}
            />
          ))}
        </fieldset>
      )}
      {!untracks && left !== undefined && (
        <div class="ignore-preview stack-tight">
          <h3 class="eyebrow">{t('ignorePreview')}</h3>
          <TextDiff from={String(to)} to={left} extent="brief" side="from" />
        </div>
      )}
      <Checkbox
        label={t('untrack', { field: label })}
        hint={t('untrackHint')}
        checked={untracks}
        onValue={setUntracks}
      />
      {untracks && isOnlyField && <Banner tone="warn">{t('onlyField')}</Banner>}
    </FormDialog>
  );
}

async function whatIsLeft(text: string, patterns: string[]): Promise<string | undefined> {
  if (patterns.length === 0) return undefined;
  const { compilePattern } = await import('@/lib/normalise/pattern');
  return patterns.reduce((rest, pattern) => compilePattern(pattern).drop(rest), text);
}
