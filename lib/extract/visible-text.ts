const NEVER_SHOWN = new Set('script style template noscript head iframe object noembed noframes datalist'.split(' '));

const BLOCKS = new Set(
  `address article aside blockquote br caption center dd details dialog div dl dt fieldset figcaption figure footer form
  h1 h2 h3 h4 h5 h6 header hgroup hr legend li main menu nav ol option p pre section summary table tbody tfoot thead tr
  ul`.split(/\s+/),
);

const HIDING_STYLE = /(?:^|;)\s*(?:display\s*:\s*none|visibility\s*:\s*hidden)/i;

export function isHidden(element: Element): boolean {
  if (!element.hasAttributes()) return false;
  return element.hasAttribute('hidden') || HIDING_STYLE.test(element.getAttribute('style') ?? '');
}

/**
 * The text that a reader sees, one line to a block. A parsed document has no layout, so its `innerText` would run
 * blocks together and include hidden text.
 */
export function visibleText(node: Node, leftOut?: ReadonlySet<Node>): string {
  if (node.nodeType !== node.ELEMENT_NODE) return tidy(flatten(node.textContent ?? ''));
  return tidy(contentOf(node as Element, leftOut));
}

function contentOf(parent: Element, leftOut: ReadonlySet<Node> | undefined): string {
  let text = '';
  for (const child of renderedChildren(parent)) {
    if (leftOut?.has(child)) continue;
    if (child.nodeType === child.TEXT_NODE || child.nodeType === child.CDATA_SECTION_NODE) {
      text += flatten((child as Text).data);
    } else if (child.nodeType === child.ELEMENT_NODE) {
      const element = child as Element;
      const tag = element.localName;
      if (NEVER_SHOWN.has(tag) || isHidden(element)) continue;
      const inner = contentOf(element, leftOut);
      if (BLOCKS.has(tag)) text += `\n${inner}\n`;
      else text += tag === 'td' || tag === 'th' ? ` ${inner} ` : inner;
    }
  }
  return text;
}

function renderedChildren(parent: Element): Node[] {
  const assigned = parent.localName === 'slot' ? (parent as HTMLSlotElement).assignedNodes?.() : undefined;
  if (assigned?.length) return assigned;
  const children: Node[] = [];
  for (let child = (parent.shadowRoot ?? parent).firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

function flatten(text: string): string {
  return text.replace(/[\t\n\f\r]+/g, ' ');
}

function tidy(text: string): string {
  return text.replace(/\s{2,}/g, (gap) => (gap.includes('\n') ? '\n' : ' ')).trim();
}
