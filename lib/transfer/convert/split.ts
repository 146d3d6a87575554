/** Splits an expression at each `separator` that stands outside all quotes and brackets. */
export function splitOutsideBrackets(expression: string, separator: string): string[] {
  const parts = [''];
  let depth = 0;
  for (const [token] of expression.matchAll(/"[^"]*"|'[^']*'|./gs)) {
    if ('([{'.includes(token)) depth++;
    if (')]}'.includes(token)) depth--;
    if (token === separator && depth === 0) parts.push('');
    else parts[parts.length - 1] += token;
  }
  return parts.map((part) => part.trim());
}
