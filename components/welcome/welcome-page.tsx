import { ArrowDownUp, Check, Plus, ShieldCheck } from 'lucide-preact';
import type { VNode } from 'preact';
import { LinkButton } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { PageHeader } from '@/components/ui/page-header';
import { Pill } from '@/components/ui/pill';
import { useLoaded, useStored } from '@/components/ui/use-stored';
import { t } from '@/lib/i18n/screens/welcome';
import { SECOND } from '@/lib/model/time';
import { isFirefox } from '@/lib/platform/browser';
import { isIconPinned } from '@/lib/platform/current-tab';
import { watchCount } from '@/lib/store/watch-queries';
import { AlertPicture, PickPicture, PinPicture } from './pictures';
import './welcome.css';

/** Not every browser announces pinning. */
function everySecond(read: () => void): () => void {
  const timer = setInterval(() => document.hidden || read(), SECOND);
  return () => clearInterval(timer);
}

export function WelcomePage(): VNode {
  const { data: isPinned } = useLoaded(isIconPinned, [], everySecond);
  const { data: watches } = useStored(watchCount, []);
  const steps = [
    {
      title: t('pinTitle'),
      text: t(isFirefox ? 'pinFirefox' : 'pinChromium'),
      picture: <PinPicture />,
      done: isPinned,
    },
    { title: t('pickTitle'), text: t('pickText'), picture: <PickPicture />, done: Boolean(watches) },
    { title: t('alertTitle'), text: t('alertText'), picture: <AlertPicture />, done: false },
  ];
  const actions = (
    <>
      <LinkButton icon={ArrowDownUp} href="#/transfer">
        {t('import')}
      </LinkButton>
      <LinkButton icon={Plus} href="#/new">
        {t('byAddress')}
      </LinkButton>
    </>
  );
  return (
    <div class="welcome stack-loose">
      <PageHeader title={t('title')} description={t('description')} />
      <ol class="steps">
        {steps.map(({ title, text, picture, done }, index) => (
          <li key={title} class="card step">
            <div class="picture" aria-hidden="true">
              {picture}
            </div>
            <div class="line">
              <span class="eyebrow grow">{t('step', { number: index + 1 })}</span>
              {done && (
                <Pill tone="good">
                  <Check size={12} strokeWidth={3} />
                  {t('done')}
                </Pill>
              )}
            </div>
            <h2>{title}</h2>
            <p class="muted">{text}</p>
          </li>
        ))}
      </ol>
      <Card title={t('otherWays')} description={t('otherWaysText')} actions={actions} />
      <p class="line muted">
        <ShieldCheck size={18} />
        {t('privacy')}
      </p>
    </div>
  );
}
