import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface Received {
  method: string;
  host: string;
  /** With the query. */
  path: string;
  headers: IncomingHttpHeaders;
  body: string;
  at: number;
  /** Filled once the reply has been sent. */
  status?: number;
}

export interface Reply {
  status?: number;
  headers?: Record<string, string>;
  body?: string | Uint8Array;
  /** Sent as the ETag, and answered with 304 when the request echoes it. */
  etag?: string;
}

/** A handler that returns nothing has taken over the response, or leaves it hanging. */
export type Route =
  | string
  | Reply
  | ((request: Received, response: ServerResponse) => string | Reply | undefined | Promise<string | Reply | undefined>);

export interface Site {
  port: number;
  /** Any name under `.localhost` reaches this server, and counts as a site of its own. */
  url(path: string, host?: string): string;
  /** A route without a query also serves that path with any query; `*` serves every other path. */
  set(path: string, route: Route): void;
  requests: Received[];
  requestsTo(path: string): Received[];
  close(): Promise<void>;
}

/** A loopback web server whose pages can be swapped while it runs. */
export async function startSite(port = 0): Promise<Site> {
  const routes = new Map<string, Route>();
  const requests: Received[] = [];

  async function answer(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method = 'GET', url: path = '/', headers } = incoming;
    const body = method === 'GET' ? '' : await text(incoming);
    const request: Received = { method, host: headers.host ?? '', path, headers, body, at: Date.now() };
    requests.push(request);
    const route = routes.get(path) ?? routes.get(withoutQuery(path)) ?? routes.get('*') ?? { status: 404 };
    const given = typeof route === 'function' ? await route(request, response) : route;
    if (given === undefined) return;
    const reply: Reply = typeof given === 'string' ? { body: given } : given;
    request.status = reply.etag && headers['if-none-match'] === reply.etag ? 304 : (reply.status ?? 200);
    response.writeHead(request.status, {
      'content-type': 'text/html; charset=utf-8',
      ...(reply.etag && { etag: reply.etag }),
      ...reply.headers,
    });
    response.end(request.status === 304 ? undefined : reply.body);
  }

  const server = createServer((incoming, response) => {
    answer(incoming, response).catch((error: Error) => response.destroy(error));
  });
  await new Promise<void>((resolve, reject) => server.once('error', reject).listen(port, '127.0.0.1', resolve));
  const bound = (server.address() as AddressInfo).port;
  return {
    port: bound,
    url: (path, host = '127.0.0.1') => `http://${host}:${bound}${path}`,
    set: (path, route) => void routes.set(path, route),
    requests,
    requestsTo: (path) => requests.filter((request) => request.path === path || withoutQuery(request.path) === path),
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}

function withoutQuery(path: string): string {
  return path.split('?')[0] ?? path;
}
