import { defineService } from './messaging';

export const linkService = defineService<{
  /** Replies once the group's links are up to date. */
  settle(group: string): void;
}>('links');
