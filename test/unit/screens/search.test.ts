import { expect, test } from 'vitest';
import { ChangeIndex } from '@/lib/search/change-index';
import { termsOf } from '@/lib/search/terms';

function entry(seq, from, to, watchId = 'w') {
  const change = { id: `${seq}-0`, watchId, diff: { note: { from, to } }, values: { note: to }, raw: {} };
  return { seq, at: seq, changes: [change] };
}

function indexOver(log) {
  const reads = [];
  const index = new ChangeIndex({
    numbers: async () => log.map(({ seq }) => seq),
    async between(first, last) {
      const found = log.filter(({ seq }) => seq >= first && seq <= last);
      reads.push(...found);
      return found;
    },
  });
  async function find(query, watchTexts = new Map(), limit = 10) {
    await index.update(() => {});
    return index.search(termsOf(query), watchTexts, limit);
  }
  return { find, reads };
}

test('finds old and new words without case or accents, newest first', async () => {
  const { find } = indexOver([entry(1, 'Café open', 'shut'), entry(2, 'a', 'b'), entry(900, 'shut', 'CAFE open')]);
  expect(await find('open cafe')).toEqual(['900-0', '1-0']);
  expect(await find('open', new Map(), 1)).toEqual(['900-0']);
});

test('a term may name the watch', async () => {
  const { find } = indexOver([entry(1, 'a', 'sold', 'kettle'), entry(2, 'a', 'sold', 'tent')]);
  expect(await find('steel sold', new Map([['kettle', 'steel kettle']]))).toEqual(['1-0']);
});

test('follows additions and deletions without reading the whole log again', async () => {
  const log = Array.from({ length: 5000 }, (_, index) => entry(index + 1, 'x', `n${index + 1}.`));
  const { find, reads } = indexOver(log);
  expect(await find('n700.')).toEqual(['700-0']);
  reads.length = 0;
  log.splice(699, 1);
  log.push(entry(5001, 'x', 'n700.'));
  expect(await find('n700.')).toEqual(['5001-0']);
  expect(reads.length).toBeLessThan(1000);
});

test('starts again when another log is restored', async () => {
  const log = [entry(1, 'a', 'first')];
  const { find } = indexOver(log);
  await find('first');
  log[0] = { ...entry(1, 'a', 'second'), at: 99 };
  expect([await find('first'), await find('second')]).toEqual([[], ['1-0']]);
});

test('in an article, only the sentences that changed count', async () => {
  const body = 'Nothing here moves. '.repeat(100);
  const { find } = indexOver([entry(1, `${body}Returns are free.`, `${body}Returns cost money.`)]);
  expect([await find('cost money'), await find('moves')]).toEqual([['1-0'], []]);
});
