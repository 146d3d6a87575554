import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { noteRightClick } from '@/lib/picker/right-clicked';

export default defineUnlistedScript(() => addEventListener('contextmenu', noteRightClick, true));
