import { ExternalLink } from 'lucide-preact';
import type { VNode } from 'preact';
import { Pill } from '@/components/ui/pill';
import { formatMoment } from '@/components/ui/time';
import { formatValue } from '@/lib/format/value';
import { canBuy } from '@/lib/groups/offers';
import type { GroupView } from '@/lib/groups/view';
import { t } from '@/lib/i18n/screens/compare';
import type { Listing } from '@/lib/identity/link/listing';
import { refId } from '@/lib/model/link';
import { titleOf, watchName } from './wording';

const stockWords = { in: 'stockIn', out: 'stockOut', later: 'stockLater' } as const;

interface OfferTileProps {
  view: GroupView;
  listing: Listing;
  /** Marks it as the best offer. */
  award?: string | undefined;
  withTitle?: boolean;
}

/** One site's listing of a thing. */
export function OfferTile({ view, listing, award, withTitle }: OfferTileProps): VNode {
  const { price, stock, brand, place } = listing;
  const watch = watchName(view, listing);
  const lastSeen = view.lastSeen.get(refId(listing));
  const about = [(withTitle || !price) && brand, place].filter(Boolean).join(' · ');
  return (
    <div class="offer" data-best={award ? '' : undefined} data-unavailable={canBuy(listing) ? undefined : ''}>
      <a
        class="offer-source small"
        href={listing.url || view.watches.get(listing.watchId)?.url}
        target="_blank"
        rel="noreferrer"
        title={t('openPage', { watch })}
      >
        <span class="truncate">{watch}</span>
        <ExternalLink size={12} />
      </a>
      {withTitle && <strong>{titleOf(listing)}</strong>}
      {about && <span class="small muted">{about}</span>}
      <div class="offer-terms">
        {price && <span class="offer-price">{formatValue(price)}</span>}
        {award && <Pill tone="good">{award}</Pill>}
        {stock && <span class="small muted">{t(stockWords[stock])}</span>}
      </div>
      {lastSeen !== undefined && (
        <span class="small offer-stale">{t('lastSeen', { time: formatMoment(lastSeen) })}</span>
      )}
    </div>
  );
}
