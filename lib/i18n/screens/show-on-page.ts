import { catalogue } from '../catalogue';

export const t = catalogue({
  en: {
    marked: 'Fieldwatch has marked what changed.',
    removed: 'That entry is no longer on this page.',
    notFound: 'Fieldwatch cannot point to that change here. It may be on a later page of the list, or not shown.',
    dismiss: 'Dismiss',
  },
});
