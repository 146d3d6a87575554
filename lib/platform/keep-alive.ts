import { SECOND } from '@/lib/model/time';
import { browser } from './browser';

/** Browsers end a background that calls no extension API for 30 seconds, whatever it is waiting for. */
export async function keepAlive<Result>(work: Promise<Result>): Promise<Result> {
  const pulse = setInterval(() => browser.runtime.getPlatformInfo(), 20 * SECOND);
  try {
    return await work;
  } finally {
    clearInterval(pulse);
  }
}
