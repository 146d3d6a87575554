import type { VNode } from 'preact';
import { classes } from '@/components/ui/classes';
import { t } from '@/lib/i18n/screens/picker';
import { type Draft, planOf } from '@/lib/picker/draft';
import { isOnPage } from '@/lib/picker/matches';
import { FieldControls } from './field-controls';
import type { DraftPreview } from './use-preview';

const LONGEST_SHOWN = 600;
const LONGEST_LARGE = 28;

export interface PreviewProps {
  draft: Draft;
  preview: DraftPreview;
  onChange(draft: Draft): void;
}

export function ValueList({ draft, preview, onChange }: PreviewProps): VNode {
  return (
    <ul class="framed">
      {planOf(draft).fields.map((field, index) => {
        const { text } = preview.cell(0, field);
        const isSupplied = !isOnPage(field);
        if (text === null && isSupplied && !field.tracked) return null;
        const absent = text === undefined ? 'reading' : text === '' ? 'empty' : isSupplied ? 'notStated' : 'notFound';
        const isLarge = field.tracked && !!text && text.length <= LONGEST_LARGE;
        return (
          <li key={index} class={classes('value', isSupplied && 'supplied')}>
            <FieldControls {...{ draft, field, index, onChange }} />
            <p class={classes('value-text', isLarge && 'large', (!text || !field.tracked) && 'muted')} dir="auto">
              {text?.slice(0, LONGEST_SHOWN) || t(absent)}
            </p>
          </li>
        );
      })}
    </ul>
  );
}
