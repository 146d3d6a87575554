import { MousePointer2, Pin, Puzzle } from 'lucide-preact';
import type { VNode } from 'preact';
import { t as ui } from '@/lib/i18n/screens/ui';
import { t } from '@/lib/i18n/screens/welcome';

function Icon({ size }: { size: number }): VNode {
  return <img src="/icon/icon.svg" alt="" width={size} height={size} />;
}

export function PinPicture(): VNode {
  return (
    <div class="sketch">
      <div class="sketch-panel line">
        <span class="sketch-bar grow" />
        <span class="sketch-focus">
          <Puzzle size={16} />
        </span>
      </div>
      <div class="sketch-panel sketch-menu line">
        <Icon size={20} />
        <span class="grow">{ui('product')}</span>
        <span class="sketch-focus">
          <Pin size={15} />
        </span>
      </div>
    </div>
  );
}

export function PickPicture(): VNode {
  return (
    <div class="sketch">
      <div class="sketch-panel line">
        <span class="sketch-price">{t('examplePrice')}</span>
        <MousePointer2 size={17} />
        <span class="sketch-bar grow" />
      </div>
      <div class="sketch-panel sketch-menu stack-tight">
        <span class="sketch-bar" />
        <span class="sketch-focus line">
          <Icon size={16} />
          {t('menuItem')}
        </span>
      </div>
    </div>
  );
}

export function AlertPicture(): VNode {
  return (
    <div class="sketch">
      <div class="sketch-panel sketch-alert line">
        <Icon size={34} />
        <div>
          <strong>{t('exampleWatch')}</strong>
          <p>{t('exampleChange')}</p>
        </div>
      </div>
    </div>
  );
}
