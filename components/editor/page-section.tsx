import { Crosshair } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { ActionButton } from '@/components/ui/action-button';
import { Card } from '@/components/ui/card';
import { TextInput } from '@/components/ui/inputs';
import { t } from '@/lib/i18n/screens/editor';
import { withScheme } from '@/lib/transfer/address';
import { sourceOf } from '@/lib/transfer/convert/whole-page';
import type { Form } from './form';
import { type Kind, type KindPart, kindOf, kindPartOf, kinds, startingPart } from './kinds';

interface PageSectionProps extends Form {
  isNew: boolean;
  /** Names the watch unless the user does. */
  title: string | undefined;
  onPick: () => Promise<void>;
}

export function PageSection({ watch, change, errorAt, isNew, title, onPick }: PageSectionProps): VNode {
  // Trying another kind and coming back loses nothing.
  const setAside = useRef(new Map<Kind, KindPart>()).current;
  const followsAddress = useRef(isNew && watch.url === '');
  function partFor(kind: Kind): KindPart {
    setAside.set(kindOf(watch), kindPartOf(watch));
    return setAside.get(kind) ?? startingPart(kind);
  }

  function setAddress(url: string): void {
    const [before, after] = [watch.url, url].map((address) => sourceOf(withScheme(address)));
    const follows = followsAddress.current && after && after !== before;
    change({ url, ...(follows && partFor(after === 'html' ? 'page' : after)) });
  }

  function choose(kind: Kind): void {
    followsAddress.current = false;
    change(partFor(kind));
  }

  const canPick = isNew ? watch.source === 'html' : kindOf(watch) === 'html';
  const pick = (
    <ActionButton icon={Crosshair} action={onPick}>
      {t('pick')}
    </ActionButton>
  );
  return (
    <Card title={t('page')} actions={canPick && pick}>
      <TextInput
        label={t('address')}
        placeholder={t('addressExample')}
        spellcheck={false}
        value={watch.url}
        error={errorAt('url')}
        onValue={setAddress}
      />
      <TextInput
        label={t('name')}
        placeholder={title ?? t('nameExample')}
        value={watch.name}
        onValue={(name) => change({ name })}
      />
      <fieldset>
        <legend>{t('kind')}</legend>
        <div class="kinds">
          {kinds.map(({ kind, icon: Icon, label, hint }) => (
            <label key={kind} class="kind">
              <input type="radio" name="kind" checked={kind === kindOf(watch)} onChange={() => choose(kind)} />
              <Icon size={17} />
              <strong>{label}</strong>
              <span class="small muted">{hint}</span>
            </label>
          ))}
        </div>
      </fieldset>
    </Card>
  );
}
