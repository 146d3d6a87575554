import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { showChange } from '@/components/picker/show-change';

export default defineUnlistedScript(() => void showChange());
