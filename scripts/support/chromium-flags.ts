export const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
];

/** Saved pages hold live addresses, so the browser that opens them resolves nothing but loopback. */
export const LOOPBACK_ONLY_FLAGS = [
  '--no-proxy-server',
  '--host-resolver-rules=MAP *.test 127.0.0.1,MAP *.localhost 127.0.0.1,MAP * ~NOTFOUND,EXCLUDE localhost,EXCLUDE 127.0.0.1',
];
