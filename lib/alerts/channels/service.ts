import type { Alert } from '@/lib/model/alert';
import type { Channel } from '@/lib/model/channel';

export interface Sending {
  channel: Channel;
  /** The channel's address, as a copy that may be changed. */
  url: URL;
  alert: Alert;
  id: string;
  /** How many times it has arrived already, and was sent again by hand. */
  copies: number;
  now: number;
}

export interface Post {
  url: URL;
  headers?: Record<string, string>;
  body: string | URLSearchParams;
}

/** How to speak to one kind of channel. */
export interface Service {
  post(sending: Sending): Post;
  /** The least time between two messages that the service allows. */
  gapMs?(channel: Channel): number;
  /** The statuses by which it says that the address will never work again. */
  gone?: number[];
  /** Statuses that are worth a retry here, though not elsewhere. */
  passing?: number[];
}

export function jsonPost(url: URL, body: unknown, headers?: Record<string, string>): Post {
  return { url, headers: { 'content-type': 'application/json', ...headers }, body: JSON.stringify(body) };
}

/** A word joiner after the sign keeps `@name` from being a mention. A mail address is left whole. */
export function withoutMentions(text: string): string {
  return text.replace(/(?<![A-Za-z\d])@(?=\S)|@(?=everyone|here)/g, '@\u2060');
}

export function basicAuthorization(user: string, password: string): string {
  return `Basic ${btoa(String.fromCharCode(...new TextEncoder().encode(`${user}:${password}`)))}`;
}
