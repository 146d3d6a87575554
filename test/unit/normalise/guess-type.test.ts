import { expect, test } from 'vitest';
import { guessType } from '@/lib/normalise/guess-type';

const samples = {
  number: ['42', '2024', '1,234.5', '-3', '70%', '41 GB', '<5', '1.2K', '6 ft'],
  money: ['$5', '179,95 EUR', 'From £20', '1 299 kr', '3 990 Ft', '$10 – $20', 'USD5.00'],
  date: ['29 Oct 2025', '11/18/2025', '2026-03-04T10:00:00Z', '4. März 2026', '3 hours ago', 'Dec 30'],
  url: ['https://example.org/a'],
  text: [
    ...['', 'Open', 'MN-01031', '007', '4006381333931', 'FIPS 140-3', '1.2.10', '10.0.0.1', '555-1234', 'R2D2', '221B'],
    ...['Review Pending (11/18/2025)', 'Gift card worth $50 for any of our shops', 'Phase 1 - initial assessment'],
    ...[
      '12 March Street',
      'Night porter, posted 1 hour ago',
      'Dec 3 board minutes',
      'TOP 10',
      'Sold out until 4 March 2026',
    ],
  ],
};

test.each(Object.entries(samples))('recognises %s', (type, texts) => {
  expect(texts.filter((text) => guessType(text, 'en') !== type)).toEqual([]);
});
