import { Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { ActionButton } from '@/components/ui/action-button';
import { Pill, type Tone } from '@/components/ui/pill';
import { formatClock } from '@/components/ui/time';
import { toast } from '@/components/ui/toast';
import { undoRepair } from '@/lib/client/watches';
import { t } from '@/lib/i18n/screens/checks';
import type { Notice, Run } from '@/lib/model/run';
import type { Recipe, Watch } from '@/lib/model/watch';
import { dashboardUrl } from '@/lib/platform/pages';
import type { TimelineItem } from './timeline';

const tones: Record<Notice['kind'], Tone> = {
  broken: 'bad',
  reminder: 'bad',
  recovered: 'good',
  shrunk: 'warn',
  quarantine: 'warn',
  repaired: 'info',
  downgraded: 'neutral',
  key: 'neutral',
};

export function NoticePill({ notice: { kind } }: { notice: Notice }): VNode {
  return <Pill tone={tones[kind]}>{t(`notice-${kind}`)}</Pill>;
}

/** Newest first. Only the latest repair can be undone, since each builds on the one before. */
export function noticeItems(watch: Watch, runs: Run[], namesWatch = false): TimelineItem[] {
  const notices = runs.flatMap(({ firstAt, notices }) => notices.map((notice) => ({ at: firstAt, notice })));
  const undoable = notices.find(({ notice }) => notice.before)?.notice;
  return notices.map(({ at, notice }, index) => ({
    at,
    view: (
      <li key={`${watch.id} ${index}`} class="timeline-item">
        <div class="line">
          {namesWatch && (
            <a class="timeline-title truncate" href={dashboardUrl('watch', watch.id)}>
              {watch.name}
            </a>
          )}
          <NoticePill notice={notice} />
          <span class="timeline-time">{formatClock(at)}</span>
        </div>
        <div class="row">
          <p class="grow">{notice.text}</p>
          {notice === undoable && notice.before && <UndoRepair watch={watch} before={notice.before} />}
        </div>
      </li>
    ),
  }));
}

function UndoRepair({ watch, before }: { watch: Watch; before: Recipe }): VNode {
  const isUndone =
    watch.item === before.item &&
    before.fields.every(({ name, selector }) =>
      watch.fields.some((it) => it.name === name && it.selector === selector),
    );
  if (isUndone) return <Pill>{t('undone')}</Pill>;
  return (
    <ActionButton small icon={Undo2} action={() => undoRepair(watch.id, before).then(() => toast(t('repairUndone')))}>
      {t('undoRepair')}
    </ActionButton>
  );
}
