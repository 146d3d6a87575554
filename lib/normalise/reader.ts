import type { Reading } from '@/lib/model/record';

export interface ReadingContext {
  /** The page's language as it declares it, which may be malformed. */
  locale?: string | undefined;
  baseUrl: string;
  fetchedAt: number;
}

export type Meaning = Omit<Reading, 'raw'>;

/** Reads clean, non-empty text as one type. `undefined` means that the text is not of that type. */
export type Reader = (text: string) => Meaning | undefined;
