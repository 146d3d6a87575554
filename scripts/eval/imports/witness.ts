import { selectAll } from 'css-select';
import { textContent } from 'domutils';
import { parseDocument } from 'htmlparser2';
import type { Page } from 'playwright-core';
import { markupFor } from './markup';
import type { Original, Step } from './originals';

/** A response made for one watch. Every place in it holds a marker word, and the watch's own filters select some. */
export interface Witness {
  contentType: string;
  body: string | Uint8Array;
  selected: string[];
}

export const markersIn = (text: string): string[] => [...new Set(text.match(/mark[a-z]+/g))].sort();

/** Letters alone, so that no reader takes one for a number, a date or a token. */
function markerSource(): () => string {
  let count = 0;
  return () => `mark${[...String(count++)].map((digit) => 'abcdefghij'[Number(digit)]).join('')}`;
}

/** Undefined when the watch reads something that no text could stand for. */
export async function witnessFor(
  { url, contentType = '', steps }: Original,
  blank: Page,
): Promise<Witness | undefined> {
  if (steps.some(({ kind }) => kind === 'ocr')) return undefined;
  const marker = markerSource();
  const selecting = steps.flatMap(asSelector);
  const jq = steps.find(({ kind }) => kind === 'jq');
  if (jq) return jsonWitness(jq.argument, marker);
  if (selecting[0] && contentType.includes('xml')) return feedWitness(selecting[0].argument, marker, blank);
  if (selecting.length > 0) return pageWitness(selecting, marker, blank);

  const [first, second] = [marker(), marker()];
  const whole = (type: string, body: Witness['body']): Witness => ({
    contentType: type,
    body,
    selected: [first, second],
  });
  if (/json/.test(contentType + url))
    return whole('application/json', JSON.stringify({ a: [{ b: first }], c: second }));
  if (/\.csv\b/.test(url)) return whole('text/csv', `county,cases\n${first},1\n${second},2\n`);
  if (/\.pdf$/.test(url)) {
    await blank.setContent(`${first} ${second}`);
    return whole('application/pdf', await blank.pdf());
  }
  const grep = steps.find(({ kind }) => kind === 'grep')?.argument.replaceAll('.*', ' ') ?? '';
  const page = whole('text/html', pageOf(`<h1>${grep} ${first}</h1><p>${second}</p>`));
  return grep ? { ...page, selected: [first] } : page;
}

const pageOf = (body: string): string =>
  `<!doctype html><html lang="en"><title>Sample</title><body>${body}</body></html>`;

function asSelector({ kind, argument }: Step): Step[] {
  if (kind.startsWith('element-by-')) return [{ kind: 'css', argument: `[${kind.slice(11)}="${argument}"]` }];
  return kind === 'css' || kind === 'xpath' ? [{ kind, argument }] : [];
}

async function byXPath(blank: Page, text: string, type: 'text/html' | 'text/xml', path: string): Promise<string[]> {
  const selected = await blank.evaluate(
    ({ text, type, path }) => {
      const parsed = new DOMParser().parseFromString(text, type);
      const found = parsed.evaluate(path, parsed, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
      return Array.from({ length: found.snapshotLength }, (_, at) => found.snapshotItem(at)?.textContent).join(' ');
    },
    { text, type, path },
  );
  return markersIn(selected);
}

async function pageWitness(steps: Step[], marker: () => string, blank: Page): Promise<Witness> {
  const body = pageOf(markupFor(steps, marker));
  if (steps[0]?.kind === 'xpath') {
    return { contentType: 'text/html', body, selected: await byXPath(blank, body, 'text/html', steps[0].argument) };
  }
  // urlwatch's engine ignores case in :contains().
  const found = steps.reduce(
    (scope, { argument }) =>
      selectAll(argument.replaceAll(':contains(', ':icontains('), scope, { relativeSelector: false }),
    parseDocument(body).children,
  );
  return { contentType: 'text/html', body, selected: markersIn(textContent(found)) };
}

async function feedWitness(path: string, marker: () => string, blank: Page): Promise<Witness> {
  const item = (): string =>
    `<item><title>${marker()} </title><link>https://example.org/${marker()} </link><description>${marker()} </description></item>`;
  const body = `<rss version="2.0"><channel><title>${marker()} </title>${item()}${item()}${item()}</channel></rss>`;
  return { contentType: 'application/rss+xml', body, selected: await byXPath(blank, body, 'text/xml', path) };
}

/** For programs of the form `.list[] | {name: .path, …}`: a marker at each path that they name, and one beside it. */
function jsonWitness(program: string, marker: () => string): Witness {
  const [list = '', ...paths] = program.match(/(\.\w+(\[\]\??)?)+/g) ?? [];
  const selected: string[] = [];
  function plant(holder: Record<string, unknown>, [step = '', ...rest]: string[], leaf: () => unknown): object {
    const [name = '', isArray] = step.split('[');
    const inner = (): unknown => (rest.length > 0 ? plant((holder[name] ?? {}) as never, rest, leaf) : leaf());
    return Object.assign(holder, { unselected: marker(), [name]: isArray ? [inner(), inner()] : inner() });
  }
  const stepsOf = (path: string): string[] => path.slice(1).split('.');
  const chosen = (): string => selected[selected.push(marker()) - 1] as string;
  const row = (): object => paths.reduce((holder, path) => plant(holder as never, stepsOf(path), chosen), {});
  const body = JSON.stringify(plant({}, stepsOf(list), row));
  return { contentType: 'application/json', body, selected: selected.sort() };
}
