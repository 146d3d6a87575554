import { defineService } from '../messaging';

export type Intent = 'pick' | 'product';

/** What screens ask of the background, which carries on when a permission prompt closes the popup. */
export const pickerLauncher = defineService<{
  open(request: { tabId: number; intent: Intent }): void;
  openAt(url: string): void;
  edit(watchId: string): void;
  show(request: { watchId: string; change: Shown }): void;
}>('picker-launcher');

/** What is needed of a change to point it out on its page. */
export interface Shown {
  recordKey: string;
  fields: string[];
  isRemoval: boolean;
}
