import { BellPlus, Link2, Unlink2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ActionButton } from '@/components/ui/action-button';
import { Button } from '@/components/ui/button';
import { Table } from '@/components/ui/table';
import { toast } from '@/components/ui/toast';
import { decide } from '@/lib/client/groups';
import type { GroupView, Sides } from '@/lib/groups/view';
import { t } from '@/lib/i18n/screens/compare';
import type { Listing } from '@/lib/identity/link/listing';
import type { Thing } from '@/lib/identity/link/things';
import { refId } from '@/lib/model/link';
import { LinkDialog } from './link-dialog';
import { PriceChart } from './price-chart';
import { RuleDialog } from './rule-dialog';
import { titleOf, watchName } from './wording';

export function ThingDetail({ view, thing }: { view: GroupView; thing: Thing }): VNode {
  const [dialog, setDialog] = useState<'link' | 'rule'>();
  const close = (): void => setDialog(undefined);

  async function unlink(listing: Listing): Promise<void> {
    const pairs = thing.filter((other) => other !== listing).map((other): Sides => [listing, other]);
    toast(t('unlinked', { watch: watchName(view, listing) }), { undo: await decide(view.name, pairs, 'rejected') });
  }

  return (
    <div class="stack thing-detail">
      <PriceChart view={view} thing={thing} />
      <Table label={t('sources', { thing: titleOf(thing[0]) })}>
        <thead>
          <tr>
            <th scope="col">{t('source')}</th>
            <th scope="col">{t('listedAs')}</th>
            <th scope="col" class="fit">
              <span class="visually-hidden">{t('actions')}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {thing.map((listing) => (
            <tr key={refId(listing)}>
              <th scope="row">
                <a href={`#/watch/${encodeURIComponent(listing.watchId)}`}>{watchName(view, listing)}</a>
              </th>
              <td>{titleOf(listing)}</td>
              <td class="fit">
                {thing.length > 1 && (
                  <ActionButton
                    small
                    variant="quiet"
                    icon={Unlink2}
                    aria-label={t('unlinkFrom', { watch: watchName(view, listing) })}
                    action={() => unlink(listing)}
                  >
                    {t('unlink')}
                  </ActionButton>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      <div class="row">
        <Button small icon={BellPlus} onClick={() => setDialog('rule')}>
          {t('alertMe')}
        </Button>
        <Button small icon={Link2} onClick={() => setDialog('link')}>
          {t('linkWith')}
        </Button>
      </div>
      {dialog === 'rule' && <RuleDialog view={view} thing={thing} onClose={close} />}
      {dialog === 'link' && <LinkDialog view={view} thing={thing} onClose={close} />}
    </div>
  );
}
