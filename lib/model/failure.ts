/** A page that a site shows in place of the one asked for. */
export type StandIn = 'sign-in' | 'consent' | 'challenge' | 'maintenance' | 'blank';

export type Cause =
  | 'network'
  | 'offline'
  | 'timeout'
  | 'status'
  | 'rate-limited'
  /** To a site that Fieldwatch may not read, or in a loop. */
  | 'redirect'
  | 'permission'
  | StandIn
  /** The selector is invalid or finds nothing, and could not be repaired: pick again. */
  | 'selector'
  | 'pattern'
  | 'format'
  | 'no-key'
  | 'limit'
  | 'unstable'
  | 'render'
  | 'storage'
  | 'unexpected';

/** Ends a check as failed. The message is for the user: it names what went wrong and what to do next. */
export class CheckFailure extends Error {
  constructor(
    readonly kind: Cause,
    message: string,
    /** When the server asked to be tried again. */
    readonly retryAt?: number,
  ) {
    super(message);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
