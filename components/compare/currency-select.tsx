import type { VNode } from 'preact';
import { Select } from '@/components/ui/inputs';
import { t } from '@/lib/i18n/screens/compare';
import type { Money } from '@/lib/model/record';
import { currencyName } from './wording';

interface CurrencySelectProps {
  currencies: Money['currency'][];
  value: Money['currency'];
  onValue: (currency: Money['currency']) => void;
}

export function CurrencySelect({ currencies, value, onValue }: CurrencySelectProps): VNode {
  return (
    <Select
      class="currency-select"
      label={t('currency')}
      value={value ?? ''}
      options={currencies.map((currency) => ({ value: currency ?? '', label: currencyName(currency) }))}
      onValue={(currency) => onValue(currency || null)}
    />
  );
}
