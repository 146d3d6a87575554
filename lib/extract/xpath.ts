/** The nodes that an XPath 1.0 expression gives. A string, number or boolean result becomes one text node. */
export function selectByXPath(scope: Document | Element, expression: string): Node[] {
  const document = scope.ownerDocument ?? (scope as Document);
  // A field is read inside its item, though people write its path from the root.
  const relative = scope !== document && expression.trimStart().startsWith('//') ? `.${expression.trim()}` : expression;
  const { XPathResult } = document.defaultView ?? globalThis;
  const result = document.evaluate(relative, scope, document.documentElement, XPathResult.ANY_TYPE, null);
  if (result.resultType === XPathResult.STRING_TYPE) {
    return result.stringValue ? [document.createTextNode(result.stringValue)] : [];
  }
  if (result.resultType === XPathResult.NUMBER_TYPE) return [document.createTextNode(String(result.numberValue))];
  if (result.resultType === XPathResult.BOOLEAN_TYPE) return [document.createTextNode(String(result.booleanValue))];
  const ordered = document.evaluate(relative, scope, document.documentElement, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
  return Array.from({ length: ordered.snapshotLength }, (_, index) => ordered.snapshotItem(index) as Node);
}
