import type { CheckResult } from '@/lib/model/run';
import type { Opening, Proposal, Sample, Understood, Verdict, Whereabouts } from '@/lib/picker/protocol';
import { defineService } from '../messaging';

/** What the in-page scripts ask of the background. Every call needs a session that the user began in that frame. */
export const pickerHost = defineService<{
  open(nothing: null): Opening;
  /** Moves on to another of this page's watches. */
  openNext(nothing: null): Opening;
  understand(sample: Sample): Understood;
  save(proposal: Proposal): Verdict;
  /** Waits a while for the site to be granted. */
  awaitPermission(nothing: null): boolean;
  /** The rest act on the watch that was saved or opened. */
  check(nothing: null): Pick<CheckResult, 'outcome' | 'reason'>;
  track(choice: { field: string; tracked: boolean }): void;
  compareWithTwin(nothing: null): void;
  openDashboard(nothing: null): void;
  whereabouts(nothing: null): Whereabouts;
  close(nothing: null): void;
}>('picker', 'content-scripts');

/** Normalising and presets need libraries too large to inject into a page. */
export const pickerEngine = defineService<{ understand(sample: Sample): Understood }>('picker-engine');
