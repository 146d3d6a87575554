import { amountsIn } from '@/lib/normalise/quantity/amounts';
import { cleanText } from '@/lib/normalise/text';
import { looksHidden } from './regions';

const STRUCK = /strike|line-?through|crossed|barre\b/i;
const MOST_STEPS = 3;
const MOST_PARTS = 6;
/** Enough for a currency's code or short name. */
const LONGEST_SIGN = 6;

/** An element's text, with the point that a shop leaves out when it sets the cents apart. */
export function priceText(element: Element): string {
  let text = '';
  for (const child of element.childNodes) {
    if (child.nodeType === child.TEXT_NODE) text += child.textContent;
    if (child.nodeType !== child.ELEMENT_NODE || looksHidden(child as Element)) continue;
    const inner = priceText(child as Element);
    const end = text.trimEnd();
    const isCents = /\d$/.test(end) && !/[.,]\d\d$/.test(end) && /^\d\d\D{0,4}$/.test(inner.trim());
    if (isCents) text = `${end}.${inner.trimStart()}`;
    else text += /\d$/.test(text) && /^[^.,]/.test(inner) ? ` ${inner}` : inner;
  }
  return text;
}

/** By its tag, its style, or a class or attribute that a style sheet would act on. */
export function isStruck(element: Element): boolean {
  const saysSo = ({ name, value }: Attr): boolean =>
    /^(?:class|style)$/.test(name) ? STRUCK.test(value) : STRUCK.test(name) && value !== 'false';
  return /^(?:del|s|strike)$/.test(element.localName) || [...element.attributes].some(saysSo);
}

function holdsOnePrice(element: Element, locale: string | undefined): boolean {
  if (element.childElementCount > MOST_PARTS || element.querySelectorAll('*').length > 2 * MOST_PARTS) return false;
  const text = cleanText(priceText(element));
  return text.replace(/[\d\s.,]/g, '').length <= LONGEST_SIGN && amountsIn(text, locale).length === 1;
}

/** The largest element around some digits that holds one price with its sign and cents, and nothing else. */
export function priceHolder(element: Element, locale: string | undefined): Element | undefined {
  let holder = holdsOnePrice(element, locale) ? element : undefined;
  let current = element;
  for (let steps = 0; steps < MOST_STEPS && !isStruck(current); steps++) {
    if (!current.parentElement || !holdsOnePrice(current.parentElement, locale)) break;
    current = current.parentElement;
    holder = current;
  }
  return holder;
}
