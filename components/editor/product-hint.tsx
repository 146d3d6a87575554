import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { previewWatch } from '@/lib/client/checks';
import { formatValue } from '@/lib/format/value';
import { t } from '@/lib/i18n/screens/editor';
import type { Preview } from '@/lib/model/preview';
import type { Watch } from '@/lib/model/watch';
import { startingPart } from './kinds';

interface ProductHintProps {
  watch: Watch;
  preview: Preview;
  onAccept: () => void;
}

/** Offers the product preset to someone who is about to watch a whole shop page. */
export function ProductHint({ watch, preview, onAccept }: ProductHintProps): VNode | null {
  const [found, setFound] = useState<{ url: string; price: string }>();
  // A plain page that was just previewed is read again without a second request.
  const applies = preview.ok && watch.preset === 'page' && !watch.render && !watch.request;
  useEffect(() => {
    if (!applies) return;
    previewWatch({ ...watch, ...startingPart('product') }).then(
      (asProduct) => {
        const { price, availability } = (asProduct.ok && asProduct.records[0]?.values) || {};
        if (price && availability) setFound({ url: watch.url, price: formatValue(price) });
      },
      // The hint is only a courtesy, and the preview itself reports what is wrong.
      () => undefined,
    );
  }, [applies, watch.url]);

  if (!applies || found?.url !== watch.url) return null;
  return (
    <Banner title={t('looksLikeProduct', found)} actions={<Button onClick={onAccept}>{t('watchProduct')}</Button>}>
      {t('productHint')}
    </Banner>
  );
}
