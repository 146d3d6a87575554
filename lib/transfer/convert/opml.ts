import { t } from '@/lib/i18n/import';
import type { Draft } from '../draft';
import { convertEntries } from './entries';
import { sourceOf, wholeOf } from './whole-page';

export function readOpml(text: string): Draft {
  // Feed readers often write a bare ampersand in an address, which XML forbids.
  const xml = text.trimStart().replace(/&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-f]+);)/gi, '&amp;');
  const document = new DOMParser().parseFromString(xml, 'text/xml');
  const error = document.querySelector('parsererror');
  if (error) throw new Error(t('damaged', { detail: (error.querySelector('div') ?? error).textContent.trim() }));

  const outlines = [...document.querySelectorAll('outline')].flatMap((outline) => {
    const feed = attribute(outline, 'xmlurl');
    const url = (feed ?? attribute(outline, 'url') ?? attribute(outline, 'htmlurl'))?.replace(/^feed:\/\//, 'http://');
    const isFolder = !url && !attribute(outline, 'type');
    return isFolder ? [] : { outline, url: url ?? '', isFeed: feed !== undefined };
  });
  return convertEntries(
    outlines.map(({ outline, url, isFeed }) => ({
      name: titleOf(outline) ?? url,
      convert: () => ({
        name: titleOf(outline),
        url,
        tags: foldersOf(outline),
        ...wholeOf(isFeed ? 'feed' : sourceOf(url)),
      }),
    })),
  );
}

/** Programs disagree on the case of attribute names. */
function attribute(outline: Element, lowerCaseName: string): string | undefined {
  return [...outline.attributes].find(({ name }) => name.toLowerCase() === lowerCaseName)?.value.trim() || undefined;
}

function titleOf(outline: Element): string | undefined {
  return attribute(outline, 'title') ?? attribute(outline, 'text');
}

function foldersOf({ parentElement: parent }: Element): string[] {
  return parent?.localName === 'outline' ? foldersOf(parent).concat(titleOf(parent) ?? []) : [];
}
