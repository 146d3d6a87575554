import { readdir, readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';

export interface Figure {
  name: string;
  measured: string;
  target?: string;
  /** Whether the target was reached; absent for a figure that has none. */
  met?: boolean;
}

/** What each file in `scripts/eval` and `scripts/bench` exports as `measure`. `data` is the data folder. */
export type Suite = (data: string) => Promise<Figure[]>;

export async function readGzip(path: string): Promise<Buffer> {
  return gunzipSync(await readFile(path));
}

export async function readJsonLines<Line>(path: string): Promise<Line[]> {
  const lines = (await readFile(path, 'utf8')).trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}

export function median(numbers: number[]): number {
  return numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)] ?? Number.NaN;
}

/** Runs the suites named on the command line after the data folder, or all that are in `folder`. */
export async function runSuites(folder: URL): Promise<void> {
  const [data = '../shared/data', ...chosen] = process.argv.slice(2);
  const available = (await readdir(folder)).filter((file) => file.endsWith('.ts')).map((file) => file.slice(0, -3));
  const unknown = chosen.find((name) => !available.includes(name));
  if (unknown) throw new Error(`There is no suite "${unknown}". Choose from: ${available.join(', ')}.`);
  for (const name of chosen.length ? chosen : available) {
    console.log(`\n${name}`);
    const { measure }: { measure: Suite } = await import(new URL(`${name}.ts`, folder).href);
    for (const figure of await measure(resolve(data))) {
      const verdict = figure.met === undefined ? '' : figure.met ? 'ok' : 'SHORT';
      console.log(
        `  ${verdict.padEnd(6)}${figure.name}: ${figure.measured}${figure.target ? ` (target ${figure.target})` : ''}`,
      );
      if (figure.met === false) process.exitCode = 1;
    }
  }
}
