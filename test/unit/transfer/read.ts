/** The test DOM's own Blob cannot be read. */

import { Blob } from 'node:buffer';
import { strToU8, zipSync } from 'fflate';
import { readRows } from '@/lib/extract/rows';
import { readImport } from '@/lib/transfer/read-import';
import { parse } from '../../support/dom';

export const read = (content) =>
  readImport(new Blob([typeof content === 'string' || content.buffer ? content : JSON.stringify(content)]));

export const draftOf = async (content) => (await read(content)).draft;

export const watchesOf = async (content) => (await draftOf(content)).watches.map(({ watch }) => watch);

export const zip = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, content]) => [
        name,
        new Uint8Array(content.buffer ? content : strToU8(JSON.stringify(content))),
      ]),
    ),
  );

export const rowsOf = (watch, html) => readRows(parse(html), watch);
