import { type Amount, amountsIn } from '@/lib/normalise/quantity/amounts';
import { type Currency, currencyOf } from '@/lib/normalise/quantity/currencies';
import { cleanText } from '@/lib/normalise/text';
import type { PageFacts, Price } from './claim';
import { isOwnAddress } from './page-facts';
import { isStruck, priceHolder, priceText } from './price-text';
import * as words from './price-words';
import { branchOf, namesOf } from './regions';
import { isWorkingButton } from './shown-stock';
import { nearness, type Snippet } from './snippets';

export interface ShownPrice extends Price {
  /** How much it looks like the price to pay; above 1 is good. */
  score: number;
  /** Struck out or called an earlier price. A "regular" price is former only beside a lower one. */
  former: 'surely' | 'if-undercut' | undefined;
  /** No word beside it makes it a special kind of price, such as one before tax or for members. */
  isPlain: boolean;
  offset: number;
}

/** Where an amount stands. */
interface Setting {
  snippet: Snippet;
  /** The classes and ids of the elements closest around it. */
  names: string;
  label: string;
  isStruck: boolean;
  leadsAway: boolean;
}

const LONGEST_TEXT = 60;
const LONGEST_LABEL = 30;
const BEFORE_BUTTON = 100;
const MOST_CANDIDATES = 300;

/** A currency sign that stands alone next to a snippet, in markup that does not bind the two together. */
function signAround(snippets: Snippet[], index: number, locale: string | undefined): Currency | undefined {
  const isFollowed = /^\d/.test(snippets[index + 2]?.text ?? '');
  const neighbours = [snippets[index - 1], isFollowed ? undefined : snippets[index + 1]];
  return neighbours.map((neighbour) => neighbour && currencyOf(neighbour.text, locale)).find(Boolean);
}

function settingOf(snippet: Snippet, holder: Element, earlier: Snippet[], page: PageFacts): Setting {
  const branch = branchOf(snippet.element, page.heading);
  const close = branch.slice(0, branch.indexOf(holder) + 3);
  const link = holder.closest('a[href]')?.getAttribute('href');
  const previous = earlier.findLast(({ text }) => /\p{L}{2}|\d/u.test(text) && !currencyOf(text, page.locale));
  const isLabel =
    previous &&
    previous.text.length < LONGEST_LABEL &&
    !/\d|^free \w+$/i.test(previous.text) &&
    (/[:：]$/.test(previous.text) || close.some((element) => element.contains(previous.element)));
  const names = close.map(namesOf).join(' ');
  return {
    snippet,
    names: close.some((element) => element.matches('[itemprop="price"], ins')) ? `${names} current-price` : names,
    label: isLabel ? previous.text : '',
    isStruck: branch.some(isStruck),
    leadsAway: !!link && !/^(?:#|javascript)/.test(link) && !isOwnAddress(link, page),
  };
}

function judge({ amount, currency, before, after }: Amount, setting: Setting): ShownPrice | undefined {
  const { names, snippet } = setting;
  const isNamed = words.PRICE_NAME.test(`${names} ${setting.label.toLowerCase()}`);
  const letters = (before + after).replace(/\P{L}/gu, '').length;
  if (Number(amount) <= 0 || (!currency && (!isNamed || letters > 2))) return undefined;
  // In `Was $20, now $15` each amount has only the words since the last one.
  const own = before.replace(/^.*\d/, '');
  const lead = /\p{L}/u.test(own) ? own : setting.label;
  const trail = after
    .replace(words.PRICE_NOTE, '')
    .replace(/\p{L}+:? ?\p{Sc} ?\d.*/u, '')
    .slice(0, 12);
  const isOther =
    words.OTHER_NAME.test(names) || words.OTHER_WORD.test(`${lead} ${trail}`) || /\d ?x ?(?:de )?$/.test(before);
  const signs = [
    [isNamed, 0.5],
    [words.CURRENT_NAME.test(names), 0.3],
    [currency, 0.3],
    [letters > 12 && !words.PRICE_NOTE.test(after), -0.3],
    [words.PER_UNIT.test(after), -0.5],
    [isOther, -1],
    [setting.leadsAway, -0.7],
  ] as const;
  const isRegular = words.FORMER_NAME.test(names) || words.REGULAR_WORD.test(lead);
  return {
    digits: amount,
    currency: currency?.shown,
    score: signs.reduce((sum, [holds, weight]) => sum + (holds ? weight : 0), nearness(snippet)),
    former: setting.isStruck || words.FORMER_WORD.test(lead) ? 'surely' : isRegular ? 'if-undercut' : undefined,
    isPlain: words.PLAIN_LABEL.test(lead) && !/\p{L}/u.test(trail),
    offset: snippet.offset,
  };
}

/** For a page that shows no price near its heading: the prices as seen from just before its only button to buy. */
export function pricesByButton(page: PageFacts, snippets: Snippet[]): ShownPrice[] {
  const [button, another] = snippets.filter(isWorkingButton);
  if (!button || another) return [];
  const origin = button.offset - BEFORE_BUTTON;
  return shownPrices(
    page,
    snippets.map((snippet) => ({ ...snippet, offset: snippet.offset - origin })),
  );
}

/** The amounts of money that the page shows outside its asides, in the order of the page. */
export function shownPrices(page: PageFacts, snippets: Snippet[]): ShownPrice[] {
  const prices: ShownPrice[] = [];
  let lastHolder: Element | undefined;
  const candidates = [...snippets.entries()]
    .filter(([, { text }]) => text.length <= LONGEST_TEXT && /\p{Nd}/u.test(text))
    .sort(([, a], [, b]) => nearness(b) - nearness(a))
    .slice(0, MOST_CANDIDATES)
    .sort(([a], [b]) => a - b);
  for (const [index, snippet] of candidates) {
    const { text, element } = snippet;
    if (lastHolder?.contains(element) || element === page.heading) continue;
    lastHolder = priceHolder(element, page.locale);
    const whole = lastHolder ? cleanText(priceText(lastHolder)) : text;
    const sign = /^[\d., ]+$/.test(whole) ? signAround(snippets, index, page.locale) : undefined;
    const setting = settingOf(snippet, lastHolder ?? element, snippets.slice(Math.max(0, index - 3), index), page);
    for (const amount of amountsIn(whole, page.locale)) {
      const price = judge({ ...amount, currency: amount.currency ?? sign }, setting);
      if (price) prices.push(price);
    }
  }
  return prices;
}
