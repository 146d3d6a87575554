import { wordsPattern } from '@/lib/normalise/phrases';
import type { Availability, PageFacts } from './claim';
import { namesOf } from './regions';
import { nearness, type Snippet } from './snippets';
import { availabilityIn, BUY, NOTIFY } from './stock-words';

export interface ShownStock {
  availability: Availability;
  /** Plain enough to overrule data, which shops often leave at "in stock" for good. */
  isPlain?: boolean;
}

interface Statement {
  availability: Availability;
  isButton: boolean;
  /** In an element that themes keep in every page, and show only when it applies. */
  mayBeHidden: boolean;
  nearness: number;
}

const BUTTON = 'button, input, a, [role="button"], [class*="btn" i], [class*="button" i]';
const DISABLED = '[disabled], [aria-disabled="true"], .disabled, [class*="--disabled"]';
/** One size being sold out says nothing of the others. */
const CHOICE = 'label, [role="option"], [role="radio"], [class*="swatch" i], li[class*="size" i], [class*="size" i] li';
const BRANCH = wordsPattern(
  'store|stores|pickup|pick-up|pick up|collect|filiale|markt|abholung|magasin|tienda|negozio',
);
/** Such a text is about a service, a part of the page, or what might be. */
const NOT_THE_PRODUCT =
  wordsPattern(`if|when|once|until|before|almost|nearly|delivery|shipping|image|video|review|reviews
  size|sizes|colour|color|combination|option|feature|service|gift|payment|wenn|falls|sobald|fast|größe|si|taille|livraison
  talla|envío|immagine|taglia|shop|site|website|page|server|system|seite|dienst`);
const OTHER_SUBJECT = /\b(?!(?:item|product|it|this|listing)\b)\w+ (?:is|are) (?:\w+ )?(?:unavailable|not available)/i;
const STATUS_NAME = /stock|availab|inventory|verfuegbar|dispo/;
const TEMPLATE_NAME = /badge|sticker|ribbon|flag|modal|popup|tooltip|error|notify|sold-?out/;
const LONGEST_LABEL = 20;
const LONGEST_TEXT = 90;
const LONGEST_BUTTON = 40;
/** Degrees of nearness to the heading. */
const [WITHIN_SIGHT, NEAR, BESIDE] = [0.2, 0.4, 0.6];

export function isWorkingButton({ text, element }: Snippet): boolean {
  return text.length < LONGEST_BUTTON && BUY.test(text) && !!element.closest(BUTTON) && !element.closest(DISABLED);
}

function isAboutProduct(clause: string, { text }: Snippet, label: string): boolean {
  if (NOTIFY.test(clause)) return true;
  if (OTHER_SUBJECT.test(clause)) return false;
  return !BRANCH.test(`${label} ${clause}`) && !NOT_THE_PRODUCT.test(clause) && !/^(?:if|when) /i.test(text);
}

function statementIn(snippet: Snippet, previous = ''): Statement | undefined {
  const { text, element } = snippet;
  // In "Sold out. Free delivery on all orders" only one clause is about stock.
  const clause = text.split(/[.!,;|·] ?| [-–—] /).find(availabilityIn) ?? text;
  const availability = availabilityIn(clause);
  const label = previous.length <= LONGEST_LABEL ? previous : '';
  if (!availability || element.closest(CHOICE) || !isAboutProduct(clause, snippet, label)) return undefined;
  const names = [element, element.parentElement ?? element].map(namesOf).join(' ');
  const isStatus = STATUS_NAME.test(names) || `${label} ${clause}`.includes(':');
  const isButton = element.closest('button, input') !== null;
  if (!isStatus && !isButton && nearness(snippet) < NEAR) return undefined;
  return { availability, isButton, mayBeHidden: isButton || TEMPLATE_NAME.test(names), nearness: nearness(snippet) };
}

/** What the part of the page around the heading tells a shopper. */
export function shownStock({ heading }: PageFacts, snippets: Snippet[]): ShownStock | undefined {
  const near = snippets.filter(
    (snippet) =>
      snippet.text.length <= LONGEST_TEXT && nearness(snippet) >= WITHIN_SIGHT && !heading?.contains(snippet.element),
  );
  const statements = near
    .flatMap((snippet, index) => statementIn(snippet, near[index - 1]?.text) ?? [])
    .sort((a, b) => b.nearness - a.nearness);
  const [nearest] = statements;
  const isUnopposed = statements.every(({ availability }) => availability === nearest?.availability);

  if (!near.some(isWorkingButton)) {
    const telling = statements.find(({ isButton, nearness }) => isButton && nearness >= NEAR);
    if (telling && telling.availability !== 'in_stock') return { availability: telling.availability, isPlain: true };
    const isPlain = nearest?.availability === 'out_of_stock' && isUnopposed && nearest.nearness >= NEAR;
    return nearest && { availability: nearest.availability, isPlain };
  }
  const buyable = statements.find(({ availability }) => availability !== 'out_of_stock');
  if (buyable || !nearest || nearest.nearness < BESIDE) return { availability: buyable?.availability ?? 'in_stock' };
  // Some shops never disable the button, and some keep a hidden "Sold out" badge in every page.
  return nearest.mayBeHidden ? undefined : { availability: 'out_of_stock' };
}
