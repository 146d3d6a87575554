import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { installStandIns } from '@/lib/render/page/stand-ins';

export default defineUnlistedScript({ globalName: false, main: installStandIns });
