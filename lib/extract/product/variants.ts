import { bestAvailability, type Claim, type PageFacts } from './claim';
import { addressOf } from './page-facts';

export interface Variant extends Claim {
  url?: string | undefined;
  /** Its size, colour and the like, as a form would offer them. */
  options?: string[] | undefined;
}

const CHOICES =
  'option[selected], input:checked, form input[type="hidden"]:is([name="id"], [name*="varia" i], [name="sku" i])';

type Test = (variant: Variant) => boolean;

/** The variant that the first test to single one out finds. */
function singledOut(variants: Variant[], tests: Test[]): Variant | undefined {
  return tests.map((test) => variants.filter(test)).find((passing) => passing.length === 1)?.[0];
}

function hasCodeIn(codes: (string | null)[]): Test {
  return ({ sku, id }) => [sku, id].some((code) => code && codes.includes(code));
}

function chosenInAddress(variants: Variant[], { addresses: [address] }: PageFacts): Variant | undefined {
  if (!address) return undefined;
  const sharesParameters: Test = ({ url }) => {
    const parameters = [...(addressOf(url, address)?.searchParams ?? [])];
    const choices = parameters.filter(([name]) => !/^(?:utm_|currency|country)/.test(name));
    return choices.length > 0 && choices.every(([name, value]) => address.searchParams.get(name) === value);
  };
  return singledOut(variants, [
    sharesParameters,
    ({ url }) => address.hash !== '' && addressOf(url, address)?.hash === address.hash,
    hasCodeIn([...address.searchParams.values(), address.hash.slice(1)]),
    hasCodeIn(address.pathname.split('/')),
  ]);
}

function chosenOnPage(variants: Variant[], page: PageFacts): Variant | undefined {
  const [address] = page.addresses;
  const controls = [...page.document.querySelectorAll(CHOICES)];
  const values = controls.flatMap((control) => ['value', 'data-sku'].map((name) => control.getAttribute(name)));
  const labels = [...values, ...controls.map(({ textContent }) => textContent.trim())];
  return singledOut(variants, [
    hasCodeIn(values),
    ({ url }) => [...(addressOf(url, address)?.searchParams.values() ?? [])].some((value) => values.includes(value)),
    ({ options }) => !!options?.length && options.every((option) => labels.includes(option)),
    ({ url }) => url !== undefined && addressOf(url, address)?.pathname === address?.pathname,
  ]);
}

/**
 * The variant that the address or the page's form has chosen. With none chosen the product stands for them all: it
 * costs what the cheapest that can be bought costs, whatever their order, and is in stock if any is.
 */
export function chooseVariant(variants: Variant[], page: PageFacts): Claim {
  if (variants.length <= 1) return variants[0] ?? {};
  const named = chosenInAddress(variants, page);
  if (named) return { ...named, isChosen: true };
  const availability = bestAvailability(variants.map((variant) => variant.availability));
  const selected = chosenOnPage(variants, page);
  if (selected) return { ...selected, isSelected: true };
  const currency = variants.find(({ price }) => price)?.price?.currency;
  const priced = variants.filter(({ price }) => price && price.currency === currency);
  const buyable = priced.filter((variant) => variant.availability === availability);
  const [cheapest] = (buyable.length ? buyable : priced).toSorted(
    (a, b) => Number(a.price?.digits) - Number(b.price?.digits),
  );
  return { ...(cheapest ?? variants[0]), availability };
}
