import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { drawnPage } from '@/lib/platform/render/service';
import { click, isShown, scrollDown } from '@/lib/render/page/actions';
import { look } from '@/lib/render/page/look';
import { serialise } from '@/lib/render/page/serialise';

export default defineUnlistedScript(() => {
  drawnPage.serve({ look, isShown, click, scrollDown, serialise });
});
