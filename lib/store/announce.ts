const CHANNEL = 'fieldwatch-store';

/** Tells every open screen, this one included, that stored data changed. */
export function announceWrite(): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(null);
  channel.close();
}

/** Returns the function that stops listening. */
export function onWrite(listener: () => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = listener;
  return () => channel.close();
}
