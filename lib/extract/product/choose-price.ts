import type { Claim, Price } from './claim';
import type { ShownPrice } from './shown-prices';

/** The scores from which a shown amount is the price: when it has no rival, when it has, and against the page's data. */
const [POSSIBLE, LIKELY, SURE] = [0.6, 1, 1.45];
/** A sold-out product often has no price, and the amounts that remain are those of others. */
const LIKELY_IF_SOLD_OUT = 1.15;
/** How far behind the best shown amount another may score and still win, if the page's data has it too. */
const LEEWAY = 0.8;
/** In characters: a former price stands this close to the current one, and closer still when no word tells them apart. */
const NEARBY = 80;
const SIDE_BY_SIDE = 16;
const CURRENCY_CODE = /^[A-Z]{3}$/;

function undercuts(lower: ShownPrice, higher: ShownPrice): boolean {
  const ratio = Number(lower.digits) / Number(higher.digits);
  if (lower.former || !lower.isPlain || lower.score < LIKELY || lower.currency !== higher.currency || ratio >= 1)
    return false;
  const distance = Math.abs(lower.offset - higher.offset);
  if (higher.former) return distance < NEARBY;
  // Of two prices side by side and otherwise alike, a style sheet has struck out the first, if it is higher. A range rises.
  return lower.offset > higher.offset && distance < SIDE_BY_SIDE && ratio > 0.45 && higher.score - lower.score < 0.1;
}

/** The code from any source that agrees on the amount, since a shown `$` does not say whose dollar it is. */
function withCurrency({ digits }: Price, stated: Price[], shown: ShownPrice[]): Price {
  const own = [...stated, ...shown].flatMap((price) => (price.digits === digits && price.currency) || []);
  const any = [...own, ...stated.map(({ currency = '' }) => currency)];
  return { digits, currency: any.find((currency) => CURRENCY_CODE.test(currency)) ?? own[0] };
}

/**
 * Data is exact, but may hold the list price, the price before tax or the price in cents. What is shown is current, but
 * has to be picked from many amounts. So a stated price that is also shown wins, and otherwise the surer of the two.
 */
export function choosePrice(claims: Claim[], shown: ShownPrice[], isSoldOut: boolean): Price | undefined {
  const stated = claims.flatMap(({ price }) => price ?? []);
  const likely = shown.filter(({ score }) => score >= LIKELY);
  const former = shown.filter((price) => price.former === 'surely' || likely.some((other) => undercuts(other, price)));
  const current = shown.filter((price) => !former.includes(price)).sort((a, b) => b.score - a.score);
  const [top] = current;
  const hasNoRival = current.every(({ digits, score }) => digits === top?.digits || score < POSSIBLE);
  const least = isSoldOut ? LIKELY_IF_SOLD_OUT : hasNoRival ? POSSIBLE : LIKELY;
  const best = top && top.score >= least ? top : undefined;

  const isFormer = ({ digits }: Price): boolean =>
    former.some((price) => price.digits === digits) && Number(best?.digits) < Number(digits);
  const confirmed = current.find(
    (price) =>
      price.score > (best?.score ?? 0) - LEEWAY &&
      !isFormer(price) &&
      stated.some(({ digits }) => digits === price.digits),
  );
  const [first] = stated;
  const isDoubted = !first || isFormer(first) || Math.round(Number(best?.digits) * 100) === Number(first.digits);

  const price =
    claims.find((claim) => claim.isChosen && claim.price && !isFormer(claim.price))?.price ??
    confirmed ??
    (best && (isDoubted || best.score >= SURE) ? best : first);
  return price && withCurrency(price, stated, shown);
}
