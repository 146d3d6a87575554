import { z } from './zod';

const timesSchema = z.int().min(1).max(50);

const stepSchema = z.discriminatedUnion('action', [
  z.object({
    action: z.literal('click'),
    selector: z.string().min(1),
    /** Click again while the element is there, as for “Load more”. */
    times: timesSchema.optional(),
    /** The element may be absent, as a cookie banner is once it has been answered. */
    optional: z.boolean().optional(),
  }),
  z.object({ action: z.literal('scroll'), times: timesSchema.default(1) }),
  z.object({
    action: z.literal('wait'),
    selector: z.string().min(1).optional(),
    seconds: z.number().positive().max(20).optional(),
  }),
]);

export const renderSchema = z.object({ steps: z.array(stepSchema).max(20).default([]) });

export type RenderStep = z.output<typeof stepSchema>;

/** What the page's own scripts are waiting for. */
export interface Activity {
  requests: number;
  timers: number;
  /** The statuses of its requests that failed. 0 is one to its own server that got no answer. */
  failures: number[];
}

/** One look at a page that is being drawn. */
export interface Look extends Activity {
  url: string;
  status: number;
  /** `partial`: some field is in no row. `placeholder`: a field says that it is loading. */
  content: 'nothing' | 'placeholder' | 'partial' | 'whole';
  rows: number;
  /** Differs when any field does. */
  digest: string;
}

/** A tab opened for rendering, written down so that it can be closed after a crash. */
export interface RenderTabNote {
  id: string;
  tabId: number;
  /** Tab ids mean nothing in a later run of the browser. */
  session: number;
  url: string;
  /** How many of the user's own tabs showed that address. */
  twins: number;
}
