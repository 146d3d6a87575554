import { t } from '@/lib/i18n/import';
import { isObject } from '@/lib/model/json';
import type { Problem } from '@/lib/model/problems';
import { type Watch, watchSchema } from '@/lib/model/watch';
import type { z } from '@/lib/model/zod';
import { syntaxProblems } from './syntax';
import { unknownProperties } from './unknown-properties';

export type Validated<Value> = { value: Value; notes: string[] } | { problems: Problem[] };

const KINDS: Record<string, Parameters<typeof t>[0]> = {
  string: 'aText',
  number: 'aNumber',
  int: 'aWholeNumber',
  boolean: 'aBoolean',
  array: 'aList',
};

/** A slip in a property's name is refused, since the entry would do something else than its author meant. */
export function validate<Value>(schema: z.ZodType<Value>, input: unknown): Validated<Value> {
  if (!isObject(input)) return { problems: [{ path: [], message: t('notObject') }] };
  const unknown = unknownProperties(schema, input);
  const slips = unknown.flatMap(({ property, meant }) =>
    meant ? { path: [], message: t('typo', { property, meant }) } : [],
  );
  if (slips.length > 0) return { problems: slips };
  const parsed = schema.safeParse(input, { error: inPlainWords });
  if (!parsed.success) return { problems: parsed.error.issues };
  return { value: parsed.data, notes: unknown.map(({ property }) => t('unknownProperty', { property })) };
}

function inPlainWords(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined || issue.input === '') return t('required');
  if (issue.code === 'invalid_value') return t('oneOf', { choices: issue.values.join(', ') });
  if (issue.code === 'invalid_type') return t('wrongType', { expected: t(KINDS[issue.expected] ?? 'anObject') });
  if (issue.code === 'too_big') return t('atMost', { limit: Number(issue.maximum) });
  if (issue.code !== 'too_small') return undefined;
  if (issue.origin === 'array') return t('chooseOne');
  return t(issue.inclusive ? 'atLeast' : 'moreThan', { limit: Number(issue.minimum) });
}

export function validateWatch(input: unknown): Validated<Watch> {
  const result = validate(watchSchema, input);
  const problems = 'value' in result ? syntaxProblems(result.value) : [];
  return problems.length > 0 ? { problems } : result;
}
