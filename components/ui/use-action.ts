import { useState } from 'preact/hooks';
import { messageOf } from '@/lib/model/failure';

export interface Action<Arguments extends unknown[]> {
  /** Starts the work within the click, so that it may ask for a permission. It never rejects. */
  run(...args: Arguments): Promise<void>;
  busy: boolean;
  error: string | undefined;
}

export function useAction<Arguments extends unknown[]>(
  work: (...args: Arguments) => unknown,
  onError?: (error: unknown) => void,
): Action<Arguments> {
  const [state, setState] = useState<{ busy: boolean; error?: string }>({ busy: false });
  async function run(...args: Arguments): Promise<void> {
    setState({ busy: true });
    try {
      await work(...args);
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error: messageOf(error) });
      onError?.(error);
    }
  }
  return { run, busy: state.busy, error: state.error };
}
