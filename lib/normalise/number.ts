import type { Reader } from './reader';

export function numberReader(): Reader {
  return (text) => {
    const written = /-?\d[\d,]*(?:\.\d+)?/.exec(text)?.[0];
    return written === undefined ? undefined : { value: Number(written.replaceAll(',', '')) };
  };
}
