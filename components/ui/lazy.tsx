import type { ComponentType, FunctionComponent } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { messageOf } from '@/lib/model/failure';
import { Banner } from './banner';

/** A component whose code is loaded when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): FunctionComponent<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return function Lazy(props) {
    const [outcome, setOutcome] = useState<{ error?: string }>();
    useLayoutEffect(() => {
      if (Loaded) return;
      load().then(
        (component) => {
          Loaded = component;
          setOutcome({});
        },
        (error: unknown) => setOutcome({ error: messageOf(error) }),
      );
    }, []);
    if (outcome?.error) return <Banner tone="bad">{outcome.error}</Banner>;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
