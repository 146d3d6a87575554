import type { Channel } from '@/lib/model/channel';

/** A channel from a file may have only an id. The form, whose ids mean nothing to a person, always gives a name. */
export const nameOf = ({ name, id }: Channel): string => name || id;
