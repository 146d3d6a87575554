import { expect, test } from 'vitest';
import { readPdfText } from '@/lib/extract/pdf';
import { makePdf } from '../../support/pdf';
import { failure } from './recipe';

const fees = [['Fees for 2027', 'Permit:   £120'], ['Café licence: £80']];

test('gives the lines of every page, and leaves the bytes usable', async () => {
  const bytes = makePdf(fees);
  expect(await readPdfText(bytes)).toBe('Fees for 2027\nPermit: £120\nCafé licence: £80');
  expect(bytes.length).toBeGreaterThan(0);
});

const hash = `<${'ab'.repeat(32)}>`;
const locked = `/ID [<01> <01>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${hash} /U ${hash} >>`;

test.each([
  ['no text', makePdf([[]]), /scan/],
  ['a password', makePdf(fees, { trailer: locked }), /password/],
  ['a file cut short', makePdf(fees).subarray(0, 600), /cut short/],
  ['a web page', Buffer.from('<!doctype html><p>Moved'), /web page, not a PDF/],
])('%s is named', async (_, bytes, message) => {
  await expect(readPdfText(bytes)).rejects.toEqual(failure('format', message));
});
