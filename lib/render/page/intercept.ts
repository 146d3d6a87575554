type Callable = (...args: never[]) => unknown;

/** Replaces a method of the page's world. A proxy still looks native to scripts that check. */
export function intercept<Owner, Name extends keyof Owner>(
  owner: Owner,
  name: Name,
  replacement: (native: (...args: unknown[]) => unknown, args: unknown[], self: Owner) => unknown,
): void {
  owner[name] = new Proxy(owner[name] as Callable, {
    apply: (native, self, args) => replacement((...given) => Reflect.apply(native, self, given), args, self),
  }) as Owner[Name];
}

/** One failing callback must not stop the others, as it would not in a real frame. */
export function runCallback(callback: () => void): void {
  try {
    callback();
  } catch (error) {
    reportError(error);
  }
}
