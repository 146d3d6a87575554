import { useLayoutEffect, useState } from 'preact/hooks';

function currentRoute(): string[] {
  try {
    return location.hash.split('/').slice(1).map(decodeURIComponent);
  } catch {
    return [location.hash];
  }
}

/** The segments after `#/`. */
export function useRoute(): string[] {
  const [route, setRoute] = useState(currentRoute);
  useLayoutEffect(() => {
    const follow = (): void => setRoute(currentRoute());
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return route;
}
