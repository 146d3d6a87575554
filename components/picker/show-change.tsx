import { X } from 'lucide-preact';
import { render } from 'preact';
import { IconButton } from '@/components/ui/button';
import { t } from '@/lib/i18n/screens/show-on-page';
import { pause, SECOND } from '@/lib/model/time';
import { findChange } from '@/lib/picker/page/find-change';
import { drawMarks, type Mark } from '@/lib/picker/page/marks';
import { createStage } from '@/lib/picker/page/stage';
import type { Whereabouts } from '@/lib/picker/protocol';
import { pickerHost } from '@/lib/platform/picker/services';
import css from './stage.css?inline';

const LONGEST_WAIT = 5 * SECOND;

/** Scrolls to a change and marks it, until the user dismisses it. */
export async function showChange(): Promise<void> {
  const whereabouts = await pickerHost.call('whereabouts', null);
  const marks = await whenDrawn(whereabouts);
  const life = new AbortController();
  const { layer } = createStage(css, life.signal);
  drawMarks(layer, life.signal)(() => marks);
  marks[0]?.element.scrollIntoView({ block: 'center', inline: 'nearest' });
  addEventListener('keydown', ({ key }) => key === 'Escape' && life.abort(), { signal: life.signal });
  render(
    <div class="toasts">
      <div class="toast" role="status">
        {t(marks.length > 0 ? 'marked' : whereabouts.isRemoval ? 'removed' : 'notFound')}
        <IconButton icon={X} label={t('dismiss')} onClick={() => life.abort()} />
      </div>
    </div>,
    layer.appendChild(document.createElement('div')),
  );
}

/** A page that scripts draw may not have its rows yet. */
async function whenDrawn(whereabouts: Whereabouts): Promise<Mark[]> {
  const deadline = Date.now() + (whereabouts.isRemoval ? 0 : LONGEST_WAIT);
  for (;;) {
    const marks = findChange(document, whereabouts);
    if (marks.length > 0 || Date.now() >= deadline) return marks;
    await pause(SECOND / 4);
  }
}
