import type { Claim, Price } from './claim';
import type { ShownPrice } from './shown-prices';

/** Below this score a shown amount is never taken for the price; from `SURE` on it may overrule the page's data. */
const LIKELY = 1;
const SURE = 1.45;
/** In characters: a former price stands this close to the current one, and closer still when no word tells them apart. */
const NEARBY = 80;
const SIDE_BY_SIDE = 16;
const CURRENCY_CODE = /^[A-Z]{3}$/;

function undercuts(lower: ShownPrice, higher: ShownPrice): boolean {
  const ratio = Number(lower.digits) / Number(higher.digits);
  if (lower.former || lower.score < LIKELY || lower.currency !== higher.currency || ratio >= 1) return false;
  const distance = Math.abs(lower.offset - higher.offset);
  if (higher.former) return distance < NEARBY;
  // Of two bare prices side by side and otherwise alike, a style sheet has struck out the higher.
  return lower.isBare && distance < SIDE_BY_SIDE && ratio > 0.45 && higher.score - lower.score < 0.1;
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
  const best = current.find(({ score }) => score >= LIKELY);

  const isFormer = ({ digits }: Price): boolean =>
    former.some((price) => price.digits === digits) && Number(best?.digits) < Number(digits);
  const isConfirmed = (price: Price): boolean =>
    !isFormer(price) &&
    current.some(({ digits, score }) => digits === price.digits && score > (best?.score ?? 0) - 0.8);
  const [first] = stated;
  const isDoubted = first
    ? isFormer(first) || Math.round(Number(best?.digits) * 100) === Number(first.digits)
    : !isSoldOut;

  const price =
    claims.find((claim) => claim.isChosen && claim.price && !isFormer(claim.price))?.price ??
    stated.find(isConfirmed) ??
    (best && (isDoubted || best.score >= SURE) ? best : first);
  return price && withCurrency(price, stated, shown);
}
