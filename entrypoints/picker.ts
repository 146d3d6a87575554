import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { openPicker } from '@/components/picker/open-picker';

export default defineUnlistedScript(() => void openPicker());
