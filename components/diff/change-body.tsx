import type { ComponentChildren, VNode } from 'preact';
import { diffLines, recordDetails } from '@/lib/format/change';
import { shorten } from '@/lib/format/text';
import { fieldLabel } from '@/lib/format/value';
import type { DetectedChange } from '@/lib/model/change';
import type { Watch } from '@/lib/model/watch';
import { FieldChange } from './field-change';

interface ChangeBodyProps {
  watch: Watch;
  change: Pick<DetectedChange, 'type' | 'diff' | 'values'>;
  /** By field name. */
  trends?: Record<string, number[]> | undefined;
}

/** A change in a few lines: each field that differs, or the first values of a record that came or went. */
export function ChangeBody({ watch, change, trends }: ChangeBodyProps): VNode | null {
  if (change.type !== 'updated') return <BriefValues watch={watch} change={change} />;
  return (
    <dl class="field-lines">
      {diffLines(watch, change).map((line) => (
        <FieldLine key={line.name} label={line.label}>
          <FieldChange watch={watch} change={change} line={line} extent="brief" trend={trends?.[line.name]} />
        </FieldLine>
      ))}
    </dl>
  );
}

function BriefValues({ watch, change: { values } }: ChangeBodyProps): VNode | null {
  const shown = recordDetails(watch, values);
  if (shown.length === 0) return null;
  return (
    <dl class="field-lines inline">
      {shown.map(({ name, text }) => (
        <FieldLine key={name} label={fieldLabel(name)}>
          {shorten(text, 120)}
        </FieldLine>
      ))}
    </dl>
  );
}

export function FieldLine({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <div>
      <dt>{label}</dt> <dd>{children}</dd>
    </div>
  );
}
