import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { ActionButton } from '@/components/ui/action-button';
import type { TableFormat } from '@/lib/client/exports';
import { t } from '@/lib/i18n/screens/watch';

interface ExportButtonsProps {
  what: 'records' | 'changes';
  /** Without it, the changes of every watch. */
  watchId?: string;
}

export function ExportButtons({ what, watchId }: ExportButtonsProps): VNode {
  async function download(format: TableFormat): Promise<void> {
    const { downloadChanges, downloadRecords } = await import('@/lib/client/exports');
    if (what === 'records' && watchId) await downloadRecords(watchId, format);
    else await downloadChanges(watchId ? [watchId] : undefined, format);
  }
  return (
    <>
      {(['csv', 'json'] as const).map((format) => (
        <ActionButton
          key={format}
          small
          variant="quiet"
          icon={Download}
          aria-label={t(`export-${what}`, { format: format.toUpperCase() })}
          action={() => download(format)}
        >
          {format.toUpperCase()}
        </ActionButton>
      ))}
    </>
  );
}
