import { catalogue } from './catalogue';

export const t = catalogue({
  en: { invalid: 'The selector “{selector}” is not valid. Correct it, or pick the field again.' },
});
