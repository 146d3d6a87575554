import type { Look } from '@/lib/model/render';
import type { Recipe } from '@/lib/model/watch';
import { defineService } from '../messaging';

export interface PageCalls {
  look(recipe: Recipe): Look;
  isShown(selector: string): boolean;
  click(selector: string): boolean;
  scrollDown(recipe: Recipe): number;
  serialise(recipe: Recipe): string;
}

/** What the background asks of the page in a rendering tab. */
export const drawnPage = defineService<PageCalls>('drawn-page');
