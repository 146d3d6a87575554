import { XPATH_PREFIX } from '@/lib/extract/select';
import { t } from '@/lib/i18n/conversion';
import { messageOf } from '@/lib/model/failure';
import { isSelector } from '../syntax';
import { cssToXPath, type Dialect } from './css-to-xpath';
import type { Note } from './entries';
import { splitOutsideBrackets } from './split';

/** A selector as another program wrote it. */
export interface ForeignSelector {
  language: 'css' | 'xpath';
  text: string;
}

/** For programs that take both languages in one box. */
export function guessLanguage(filter: string): ForeignSelector {
  const text = filter.replace(/^xpath1?:/, '');
  return { language: text !== filter || /^\(*\//.test(text) ? 'xpath' : 'css', text };
}

/** The same selection in a form that browsers run. CSS stays as written where it can. */
export function convertSelector(selector: ForeignSelector, dialect: Dialect = {}): string {
  if (selector.language === 'css' && !/contains/i.test(pseudoClassesOf(selector.text)) && isSelector(selector.text)) {
    return selector.text;
  }
  return XPATH_PREFIX + toXPath(selector, dialect);
}

const pseudoClassesOf = (css: string): string => css.match(/:[\w-]+\(/g)?.join('') ?? '';

export function toXPath({ language, text }: ForeignSelector, dialect: Dialect): string {
  try {
    const path = language === 'css' ? cssToXPath(text, dialect) : dialect.xml ? inAnyNamespace(text) : text.trim();
    if (isSelector(XPATH_PREFIX + path)) return path;
  } catch {
    // Reported below, like a selector that the browser refuses.
  }
  throw new Error(t('selector', { selector: text }));
}

/** Another program's prefixes need not be the document's own, so prefixed names are matched by their local part. */
function inAnyNamespace(path: string): string {
  return path
    .trim()
    .replace(/"[^"]*"|'[^']*'|(?<![\w.-])(?:\*|[a-z_][\w.-]*):([a-z_][\w.-]*)/gi, (token, name?: string) =>
      name ? `*[local-name()='${name}']` : token,
    );
}

/** Applies `inner` to what `outer` selected, as if that were a page of its own. */
export function chainXPaths(outer: string, inner: string): string {
  return splitOutsideBrackets(inner, '|')
    .map((path) => {
      const [, brackets = '', root, rest = ''] = /^(\(*)(\.?\/\/|\/html\/body\/|\/)?(.*)$/s.exec(path) ?? [];
      const startsAtElement = /^(\*|[\w-]+)(?![\w-]*(\(|::))/.test(rest);
      // A position counts among siblings, which it would not on another axis.
      const isPositional = /^[^/]*\[(\d|last\(|position\()/.test(brackets ? (rest.split(')')[0] ?? '') : rest);
      if (!root?.endsWith('//')) return `${brackets}(${outer})/${startsAtElement ? 'self::' : ''}${rest}`;
      return `${brackets}(${outer})/${startsAtElement && !isPositional ? 'descendant-or-self::' : '/'}${rest}`;
    })
    .join(' | ');
}

/** Of several selectors, one that browsers cannot run is left out with a note, unless that would leave none. */
export function convertEach<Some extends ForeignSelector>(
  selectors: Some[],
  note: Note,
  dialect?: Dialect,
): (Some & { selector: string })[] {
  const refusals: unknown[] = [];
  const converted = selectors.flatMap((foreign) => {
    try {
      return { ...foreign, selector: convertSelector(foreign, dialect) };
    } catch (error) {
      refusals.push(error);
      note(messageOf(error));
      return [];
    }
  });
  if (converted.length === 0 && refusals.length > 0) throw refusals[0];
  return converted;
}

/** Parts to leave out are written from the page's root, while a field's own are read from inside its match. */
export function convertExclusions(selectors: ForeignSelector[], note: Note, dialect?: Dialect): string[] | undefined {
  const converted = selectors.flatMap((selector) => {
    try {
      const own = convertSelector(selector, dialect);
      return own.startsWith(XPATH_PREFIX) ? `${XPATH_PREFIX}(${own.slice(XPATH_PREFIX.length)})` : own;
    } catch {
      note(t('exclusion', { selector: selector.text }));
      return [];
    }
  });
  return converted.length > 0 ? converted : undefined;
}

/** Whether a selector means "every entry of an RSS or Atom feed". */
export function selectsFeedEntries({ text }: ForeignSelector): boolean {
  return /^(\/\/|\/*(rss\/)?channel\/|\/+feed\/|(rss\W+)?channel\W+|feed\W+)?(item|entry)(\[\*\])?$/.test(text.trim());
}
