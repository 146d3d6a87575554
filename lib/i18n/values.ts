import { catalogue } from './catalogue';

export const t = catalogue({
  en: {
    empty: '(empty)',
    invalidPattern:
      'The pattern “{pattern}” is not a valid regular expression ({reason}). Correct it in the watch’s settings.',
    unsupportedPattern:
      'The pattern “{pattern}” looks ahead, looks behind or refers back, which could stall a check. Put the part to keep in brackets instead, as in Price: (\\d+).',
  },
});
