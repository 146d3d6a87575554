interface Topic<Message> {
  announce(message: Message): void;
  /** Returns the function that stops listening. */
  listen(listener: (message: Message) => void): () => void;
}

/** News for every open screen, the sender's included. */
function topic<Message>(name: string): Topic<Message> {
  return {
    announce(message) {
      const channel = new BroadcastChannel(name);
      channel.postMessage(message);
      channel.close();
    },
    listen(listener) {
      const channel = new BroadcastChannel(name);
      channel.onmessage = ({ data }) => listener(data);
      return () => channel.close();
    },
  };
}

export const { announce: announceWrite, listen: onWrite } = topic<void>('fieldwatch-store');

export const sweepProgress = topic<{ sweepId: string; done: number; total: number }>('fieldwatch-progress');
