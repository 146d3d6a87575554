import { catalogue } from './catalogue';

export const t = catalogue({
  en: {
    refusedSender: 'Only Fieldwatch’s own screens may ask for this.',
    offscreenReason: 'Reads the pages that the user watches.',
  },
});
