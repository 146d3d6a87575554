import type { VNode } from 'preact';
import { t } from '@/lib/i18n/screens/ui';

export function Logo(): VNode {
  return (
    <span class="logo">
      <img src="/icon/icon.svg" alt="" width={26} height={26} />
      {t('product')}
    </span>
  );
}
