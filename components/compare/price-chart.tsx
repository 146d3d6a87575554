import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Banner } from '@/components/ui/banner';
import { TimeChart } from '@/components/ui/chart/time-chart';
import { useStored } from '@/components/ui/use-stored';
import { formatValue } from '@/lib/format/value';
import { priceHistory } from '@/lib/groups/price-history';
import type { GroupView } from '@/lib/groups/view';
import { t } from '@/lib/i18n/screens/compare';
import type { Thing } from '@/lib/identity/link/things';
import { refId } from '@/lib/model/link';
import type { Money } from '@/lib/model/record';
import type { Watch } from '@/lib/model/watch';
import { CurrencySelect } from './currency-select';
import { titleOf, watchName } from './wording';

/** Every source on one axis, and so one currency at a time. */
export function PriceChart({ view, thing }: { view: GroupView; thing: Thing }): VNode | null {
  const { data: histories = [], error } = useStored(() => {
    const now = Date.now();
    return Promise.all(
      thing.map(async (listing) => ({
        label: watchName(view, listing),
        points: await priceHistory(
          view.watches.get(listing.watchId) as Watch,
          listing,
          view.lastSeen.get(refId(listing)) ?? now,
        ),
      })),
    );
  }, [thing]);
  const [chosen, setChosen] = useState<Money['currency']>();
  if (error) return <Banner tone="bad">{error}</Banner>;

  const currencies = [
    ...new Set(histories.flatMap(({ points }) => points.flatMap(({ price }) => (price ? [price.currency] : [])))),
  ];
  const currency = chosen !== undefined && currencies.includes(chosen) ? chosen : currencies[0];
  if (currency === undefined) return null;
  const series = histories
    .map(({ label, points }) => ({
      label,
      points: points.map(({ at, price }) => ({
        at,
        value: price?.currency === currency ? Number(price.amount) : null,
      })),
    }))
    .filter(({ points }) => points.some(({ value }) => value !== null));
  return (
    <div class="stack-tight">
      {currencies.length > 1 && <CurrencySelect currencies={currencies} value={currency} onValue={setChosen} />}
      <TimeChart
        label={t('priceChart', { thing: titleOf(thing[0]) })}
        series={series}
        format={(value) => formatValue({ amount: String(Number(value.toFixed(4))), currency })}
      />
    </div>
  );
}
