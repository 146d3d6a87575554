import { parsePath } from '@/lib/extract/json-path-syntax';
import { selectAll, XPATH_PREFIX } from '@/lib/extract/select';
import { t } from '@/lib/i18n/import';
import { accepts } from '@/lib/model/common-schemas';
import type { Problem } from '@/lib/model/problems';
import { SUPPLIED } from '@/lib/model/supplied-fields';
import type { Watch } from '@/lib/model/watch';
import { compilePattern } from '@/lib/normalise/pattern';

type Check = (text: string) => string | undefined;

let blank: Document | undefined;

export function isSelector(selector: string): boolean {
  blank ??= new DOMParser().parseFromString('', 'text/html');
  const page = blank;
  // Namespace prefixes are declared by the page, so any of them may turn out right.
  return accepts(() =>
    selector.startsWith(XPATH_PREFIX)
      ? page.createExpression(selector.slice(XPATH_PREFIX.length), () => 'urn:any')
      : selectAll(page, selector),
  );
}

export const isJsonPath = (path: string): boolean => accepts(() => parsePath(path));
export const isPattern = (pattern: string): boolean => accepts(() => compilePattern(pattern));

const markup: Check = (selector) => (isSelector(selector) ? undefined : t('invalidSelector', { selector }));
const jsonPath: Check = (selector) => (isJsonPath(selector) ? undefined : t('invalidPath', { selector }));
const xml: Check = (selector) => markup(XPATH_PREFIX + selector) && markup(selector);
const either: Check = (selector) => jsonPath(selector) && xml(selector);
const pattern: Check = (text) => (isPattern(text) ? undefined : t('invalidPattern', { pattern: text }));

/** The selectors and patterns of a watch that no page could ever satisfy. */
export function syntaxProblems(watch: Watch): Problem[] {
  const problems: Problem[] = [];
  function check(test: Check, text: string | undefined, ...path: PropertyKey[]): void {
    const message = text === undefined || text === SUPPLIED ? undefined : test(text);
    if (message) problems.push({ path, message });
  }

  const selector = { html: markup, xml, json: jsonPath, feed: either, pdf: either }[watch.source];
  check(selector, watch.item, 'item');
  check(markup, watch.embedded, 'embedded');
  check(either, watch.pages?.next, 'pages', 'next');
  for (const [index, field] of watch.fields.entries()) {
    check(field.detail ? either : selector, field.selector, 'fields', index, 'selector');
    check(pattern, field.pattern, 'fields', index, 'pattern');
    for (const text of field.exclude ?? []) check(selector, text, 'fields', index, 'exclude');
    for (const text of field.ignore ?? []) check(pattern, text, 'fields', index, 'ignore');
  }
  for (const [index, step] of watch.render?.steps.entries() ?? []) {
    if ('selector' in step) check(markup, step.selector, 'render', 'steps', index, 'selector');
  }
  for (const rule of watch.alerts?.rules ?? []) if (rule.when === 'matches') check(pattern, rule.text, 'alerts');
  return problems;
}
