/**
 * Scripts build trees that markup cannot express: a row straight inside a table, a block inside a paragraph. A rendered
 * page keeps such an element in a template with this attribute, where the parser leaves it alone.
 */
export const KEPT_IN_PLACE = 'data-fieldwatch-kept';

export function isRenderedMarkup(html: string): boolean {
  return html.includes('shadowrootmode') || html.includes(KEPT_IN_PLACE);
}

/** Gives back the tree that was drawn, with its shadow roots. */
export function parseRendered(html: string): Document {
  const document = Document.parseHTMLUnsafe(html);
  if (html.includes(KEPT_IN_PLACE)) unwrap(document);
  return document;
}

function unwrap(root: ParentNode): void {
  for (const element of root.querySelectorAll('*')) {
    if (element.shadowRoot) unwrap(element.shadowRoot);
    if (element instanceof HTMLTemplateElement && element.hasAttribute(KEPT_IN_PLACE)) {
      unwrap(element.content);
      element.replaceWith(element.content);
    }
  }
}
