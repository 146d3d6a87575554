import { catalogue } from './catalogue';

export const t = catalogue({
  en: {
    alreadyAnnounced: 'You were already told of the same listing by “{watch}”.',
  },
});
