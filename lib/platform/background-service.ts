import type { Cause } from '@/lib/model/failure';
import type { Watch } from '@/lib/model/watch';
import { defineService } from './messaging';

export type Rendered = { html: string; url: string; status: number } | { cause: Cause; reason: string };

/** What screens and the engine ask of the background, which has the browser APIs that they lack. */
export const background = defineService<{
  /** Stored data changed: bring the alarm, the badge and deliveries in line with it. */
  wake(nothing: null): void;
  /** Why a check could not be saved, or null once one could. */
  reportStorage(fault: string | null): void;
  render(request: { watch: Watch; url: string }): Rendered;
}>('background');
