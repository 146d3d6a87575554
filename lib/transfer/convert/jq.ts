import parseStrictly from 'jsonpath-rfc9535/parser';
import { t } from '@/lib/i18n/conversion';
import type { FieldInput } from '@/lib/model/field';
import { isJsonPath } from '../syntax';
import { withDistinctNames } from './entries';
import { splitOutsideBrackets } from './split';

export interface JsonRecipe {
  item?: string;
  fields: FieldInput[];
}

/** Translates the part of jq that only selects: paths, `select`, `map`, and building one object of paths. */
export function convertJq(program: string): JsonRecipe {
  try {
    return recipeOf(stagesOf(program));
  } catch {
    throw new Error(t('jq', { program }));
  }
}

function recipeOf(stages: string[]): JsonRecipe {
  const last = stages.at(-1) ?? '';
  const isObject = last.startsWith('{') && last.endsWith('}');
  const base = pathOf(stages.slice(0, -1));
  const members = splitOutsideBrackets(isObject ? last.slice(1, -1) : last, ',').filter(Boolean);
  const hasRows = isObject && /\[[*?]/.test(base);
  const fields = members.map((member): FieldInput => {
    const [label = '', value = `.${label}`] = isObject ? splitOutsideBrackets(member, ':') : [t('valueField'), member];
    const selector = pathOf(stagesOf(value), hasRows ? '$' : base);
    const name = label.replaceAll('"', '');
    return isObject && value.startsWith('[') ? { name, selector, type: 'list' } : { name, selector, all: true };
  });
  if (fields.length === 0) throw new SyntaxError();
  return { item: hasRows ? base : undefined, fields: withDistinctNames(fields) };
}

/** Collecting results into an array changes nothing of what is selected. */
function stagesOf(program: string): string[] {
  return splitOutsideBrackets(program, '|').flatMap((stage, index, all) => {
    const [, opening, inner] = /^(\[|map\()(.*)[\])]$/s.exec(stage) ?? [];
    if (inner === undefined) return stage;
    const next = all[index + 1];
    if (next !== undefined && (opening === '[' || !next.startsWith('map('))) throw new SyntaxError();
    return [...(opening === '[' || all[index - 1]?.startsWith('map(') ? [] : ['.[]']), ...stagesOf(inner)];
  });
}

function pathOf(stages: string[], start = '$'): string {
  const path = stages.reduce((before, stage) => {
    const condition = /^select\((.*)\)(\..*)?$/s.exec(stage);
    if (!condition) return before + segmentsOf(stage);
    if (!before.endsWith('[*]')) throw new SyntaxError();
    return `${before.slice(0, -3)}[?${filterOf(condition[1] ?? '')}]${segmentsOf(condition[2] ?? '.')}`;
  }, start);
  // Strictly, or `.a + .b` would pass for an odd name.
  parseStrictly(path);
  return path;
}

function segmentsOf(stage: string): string {
  if (!/^\.(?!\.)/.test(stage)) throw new SyntaxError();
  return stage.replace(/\.?\[\]|\.?(\[(?:"[^"]*"|[-\d:]+)\])|\.("[^"]*")|\?|^\.$/g, (token, index, name) => {
    if (token.endsWith('[]')) return '[*]';
    return index ?? (name ? `[${name}]` : '');
  });
}

function filterOf(condition: string): string {
  // A bare path tests for truth in jq but for presence in a JSON path.
  if (!/[=<>]/.test(condition)) throw new SyntaxError();
  return condition.replace(/"[^"]*"|\band\b|\bor\b|(?<![\w\]])\.(?=[a-z_])/gi, (token) => {
    return { and: '&&', or: '||', '.': '@.' }[token] ?? token;
  });
}

/** Older JSONPath dialects allow a dot before a bracket or a quoted name, and a single equals sign. */
export function convertJsonPath(path: string): string {
  const converted = path.replace(
    /"[^"]*"|'[^']*'|(?<!\.)\.(\[|"[^"]*"|'[^']*')|(?<![=!<>])=(?![=~])/g,
    (token, afterDot) => {
      if (afterDot) return afterDot === '[' ? afterDot : `[${afterDot}]`;
      return token === '=' ? '==' : token;
    },
  );
  if (!isJsonPath(converted)) throw new Error(t('selector', { selector: path }));
  return converted;
}
