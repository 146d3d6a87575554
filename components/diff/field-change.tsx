import { ArrowDown, ArrowUp } from 'lucide-preact';
import type { VNode } from 'preact';
import { Pill } from '@/components/ui/pill';
import { formatPercent } from '@/components/ui/quantities';
import type { DiffLine } from '@/lib/format/change';
import { shorten } from '@/lib/format/text';
import { t } from '@/lib/i18n/screens/changes';
import type { DetectedChange, FieldDiff } from '@/lib/model/change';
import { isMoney } from '@/lib/model/record';
import type { Watch } from '@/lib/model/watch';
import './diff.css';
import { movementOf } from './movement';
import { Sparkline } from './sparkline';
import { type Extent, TextDiff } from './text-diff';

interface FieldChangeProps {
  watch: Watch;
  change: Pick<DetectedChange, 'diff'>;
  line: DiffLine;
  extent: Extent;
  trend?: number[] | undefined;
}

/** Words are diffed where there are several to tell apart; any other value reads best as "before → after". */
export function FieldChange({ watch, change, line: { name, from, to }, extent, trend }: FieldChangeProps): VNode {
  const diff = change.diff[name] as FieldDiff;
  const type = watch.fields.find((field) => field.name === name)?.type ?? 'text';
  const isWording = (type === 'text' || type === 'list') && diff.from !== null && diff.to !== null;
  if (isWording && isWorthDiffing(from, to)) {
    return <TextDiff from={from} to={to} extent={extent} />;
  }
  const length = extent === 'brief' ? 160 : Number.POSITIVE_INFINITY;
  return (
    <span class="value-change">
      <span>
        <del dir="auto">{shorten(from, length)}</del> <span class="muted">→</span>{' '}
        <ins dir="auto">{shorten(to, length)}</ins>
      </span>
      <MovementPill diff={diff} />
      {trend && trend.length > 1 && <Sparkline values={trend} />}
    </span>
  );
}

function isWorthDiffing(from: string, to: string): boolean {
  if (from.length + to.length > 60) return true;
  const [before = [], after = []] = [from, to].map((text) => text.split(/\s+/));
  return Math.max(before.length, after.length) > 2 && after.some((word) => before.includes(word));
}

/** A falling price is good news. Whether a falling number is, only the user knows. */
export function MovementPill({ diff }: { diff: FieldDiff }): VNode | null {
  const movement = movementOf(diff);
  if (!movement) return null;
  const isUp = movement.direction === 'up';
  const Arrow = isUp ? ArrowUp : ArrowDown;
  const priceTone = isUp ? 'bad' : 'good';
  return (
    <Pill tone={isMoney(diff.to) ? priceTone : 'info'}>
      <Arrow size={12} strokeWidth={2.5} role="img" aria-label={t(movement.direction)} />
      {movement.share !== undefined && formatPercent(movement.share)}
    </Pill>
  );
}
