import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { FormDialog } from '@/components/ui/form-dialog';
import { NumberInput, Select } from '@/components/ui/inputs';
import { toast } from '@/components/ui/toast';
import { addRule } from '@/lib/client/groups';
import { formatValue } from '@/lib/format/value';
import { cheapestOf } from '@/lib/groups/offers';
import type { GroupView } from '@/lib/groups/view';
import { t } from '@/lib/i18n/screens/compare';
import { choose } from '@/lib/identity/link/chosen';
import type { Thing } from '@/lib/identity/link/things';
import type { RuleTrigger } from '@/lib/model/link';
import { CurrencySelect } from './currency-select';
import { currenciesOf, titleOf } from './wording';

const triggers = ['below', 'cheaper', 'in-stock'] as const;

/** Adds a rule about one thing, or without one, about every thing in the group. */
export function RuleDialog({ view, thing, onClose }: { view: GroupView; thing?: Thing; onClose: () => void }): VNode {
  const listings = thing ?? view.things.flat();
  const currencies = currenciesOf(listings);
  // A limit needs a currency, which only a price that has been seen can give.
  const offered = triggers.filter((trigger) => trigger !== 'below' || currencies.length > 0);
  const [when, setWhen] = useState<RuleTrigger['when']>(offered[0] ?? 'cheaper');
  const [amount, setAmount] = useState<number>();
  const [currency, setCurrency] = useState(currencies[0] ?? null);
  const cheapest = cheapestOf(listings).get(currency)?.price;
  const hint =
    cheapest &&
    t(Number(cheapest.amount) < (amount ?? 0) ? 'alreadyBelow' : 'cheapestNow', { price: formatValue(cheapest) });

  async function save(): Promise<void> {
    if (when === 'below' && !(Number(amount) > 0)) throw new Error(t('needsPrice'));
    const trigger = when === 'below' ? { when, price: { amount: String(amount), currency } } : { when };
    await addRule(view.name, { ...trigger, id: crypto.randomUUID(), ...(thing && { thing: choose(thing[0]) }) });
    toast(t('ruleAdded'));
  }

  return (
    <FormDialog
      title={t('ruleTitle', { thing: thing ? titleOf(thing[0]) : t('anyThing') })}
      onClose={onClose}
      submitLabel={t('save')}
      submit={save}
    >
      <Select
        label={t('when')}
        value={when}
        options={offered.map((value) => ({ value, label: t(`when-${value}`) }))}
        onValue={setWhen}
      />
      {when === 'below' && (
        <div class="row rule-limit">
          <NumberInput
            class="grow"
            label={t('price')}
            hint={hint}
            min={0}
            autofocus
            value={amount}
            onValue={setAmount}
          />
          <CurrencySelect currencies={currencies} value={currency} onValue={setCurrency} />
        </div>
      )}
      <p class="small muted">{t('rulesIntro')}</p>
    </FormDialog>
  );
}
