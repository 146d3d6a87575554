import { useLayoutEffect, useState } from 'preact/hooks';

export interface SharedState<State> {
  get(): State;
  set(next: State): void;
  /** The hook that renders a component again whenever the state is set. */
  use(): State;
}

/** State that outlives the component which set it. */
export function sharedState<State>(initial: State): SharedState<State> {
  let state = initial;
  const listeners = new Set<(state: State) => void>();
  return {
    get: () => state,
    set(next) {
      state = next;
      for (const listener of listeners) listener(next);
    },
    use: function useSharedState() {
      const [, listener] = useState(state);
      useLayoutEffect(() => {
        listeners.add(listener);
        listener(state);
        return () => void listeners.delete(listener);
      }, []);
      return state;
    },
  };
}
