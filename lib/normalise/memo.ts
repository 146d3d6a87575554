const CAPACITY = 200;

/** Remembers what `make` gave for each key. Keys come from pages, so the store is bounded. */
export function memo<Key, Made>(make: (key: Key) => Made): (key: Key) => Made {
  const made = new Map<Key, Made>();
  return (key) => {
    if (!made.has(key)) {
      if (made.size >= CAPACITY) made.clear();
      made.set(key, make(key));
    }
    return made.get(key) as Made;
  };
}
