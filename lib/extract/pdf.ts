import { getDocumentProxy } from 'unpdf';
import { t } from '@/lib/i18n/sources';
import { CheckFailure } from '@/lib/model/failure';
import { limits } from '@/lib/model/limits';
import { SECOND } from '@/lib/model/time';
import { wrongFormat } from './wrong-format';

/** The text of every page, one line to a line. Metadata is left out: it changes whenever the file is made again. */
export async function readPdfText(bytes: Uint8Array): Promise<string> {
  let text: string;
  try {
    text = await readPages(bytes);
  } catch (error) {
    if (error instanceof CheckFailure) throw error;
    if ((error as Error).name === 'PasswordException') throw new CheckFailure('format', t('lockedPdf'));
    throw wrongFormat(new TextDecoder().decode(bytes.subarray(0, 1024)), t('aPdf'), t('badPdf'));
  }
  if (!text) throw new CheckFailure('format', t('scannedPdf'));
  return text;
}

async function readPages(bytes: Uint8Array): Promise<string> {
  const deadline = Date.now() + limits.requestSeconds * SECOND;
  // PDF.js takes over the buffer that it is given.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { isEvalSupported: false, verbosity: 0 });
  try {
    let text = '';
    for (let number = 1; number <= pdf.numPages; number++) {
      if (Date.now() > deadline) throw new CheckFailure('limit', t('longPdf', { seconds: limits.requestSeconds }));
      const page = await pdf.getPage(number);
      for (const item of (await page.getTextContent()).items) {
        if ('str' in item) text += item.hasEOL ? `${item.str}\n` : item.str;
      }
      text += '\n';
      page.cleanup();
    }
    return text.replace(/\s+/g, (gap) => (gap.includes('\n') ? '\n' : ' ')).trim();
  } finally {
    await pdf.loadingTask.destroy();
  }
}
