import { RE2JS } from 're2js';
import type { Call, Comparison, Condition, Segment, SingularSegment } from './json-path-syntax';
import { childrenOf, isObject, type Json, LongNumber, stringify } from './json-value';

export interface FilterScope {
  current: Json;
  root: Json;
  follow(segments: (Segment | SingularSegment)[], start: Json, root: Json): Json[];
}

type Operand = Comparison['left'] | Call['arguments'][number];

/** Whether the condition of an RFC 9535 filter is true of `scope.current`. */
export function holds(condition: Condition, scope: FilterScope): boolean {
  switch (condition.type) {
    case 'LogicalOrExpr':
      return holds(condition.left, scope) || holds(condition.right, scope);
    case 'LogicalAndExpr':
      return holds(condition.left, scope) && holds(condition.right, scope);
    case 'LogicalNotExpr':
      return !holds(condition.expression, scope);
    case 'ComparisonExpr':
      return compare(condition.op, single(condition.left, scope), single(condition.right, scope));
    case 'TestExpr':
      return condition.expression.type === 'FunctionExpr'
        ? call(condition.expression, scope) === true
        : valuesOf(condition.expression, scope).length > 0;
  }
}

function valuesOf(operand: Operand, scope: FilterScope): Json[] {
  switch (operand.type) {
    case 'Literal':
      return [operand.value];
    case 'FunctionExpr':
      return [call(operand, scope)].filter((result) => result !== undefined);
    case 'FilterQuery':
    case 'RelSingularQuery':
    case 'AbsSingularQuery': {
      const { type, segments } = operand.type === 'FilterQuery' ? operand.value : operand;
      return scope.follow(segments, type.startsWith('Rel') ? scope.current : scope.root, scope.root);
    }
    default:
      return [holds(operand, scope)];
  }
}

function single(operand: Operand | undefined, scope: FilterScope): Json | undefined {
  const [value, ...more] = operand ? valuesOf(operand, scope) : [];
  if (more.length > 0) return undefined;
  return value instanceof LongNumber ? Number(value.digits) : value;
}

function compare(operator: Comparison['op'], left: Json | undefined, right: Json | undefined): boolean {
  const equal = left === right || (left !== undefined && right !== undefined && stringify(left) === stringify(right));
  if (operator === '==' || operator === '!=') return equal === (operator === '==');
  if (equal) return operator.endsWith('=');
  if (typeof left !== typeof right || (typeof left !== 'number' && typeof left !== 'string')) return false;
  return left < (right as typeof left) === operator.startsWith('<');
}

function call(expression: Call, scope: FilterScope): Json | undefined {
  const [first, second] = expression.arguments;
  const value = single(first, scope);
  switch (expression.name) {
    case 'value':
      return value;
    case 'count':
      return first && valuesOf(first, scope).length;
    case 'length':
      if (typeof value === 'string') return [...value].length;
      return Array.isArray(value) || isObject(value) ? childrenOf(value).length : undefined;
    case 'match':
    case 'search': {
      const pattern = single(second, scope);
      if (typeof value !== 'string' || typeof pattern !== 'string') return false;
      const matcher = compiled(pattern)?.matcher(value);
      return expression.name === 'match' ? matcher?.matches() : matcher?.find();
    }
    default:
      return undefined;
  }
}

const patterns = new Map<string, RE2JS | undefined>();

/** By the standard, a pattern that is not valid matches nothing. */
function compiled(pattern: string): RE2JS | undefined {
  if (!patterns.has(pattern)) {
    if (patterns.size > 100) patterns.clear();
    try {
      patterns.set(pattern, RE2JS.compile(pattern));
    } catch {
      patterns.set(pattern, undefined);
    }
  }
  return patterns.get(pattern);
}
