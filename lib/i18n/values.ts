import { catalogue } from './catalogue';

export const t = catalogue({ en: { empty: '(empty)' } });
