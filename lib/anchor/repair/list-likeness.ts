import type { ListPrint, ListSetting } from '@/lib/model/anchors';
import { orderLikeness } from './likeness';
import { ancestorsWithin, lineageOf, namesOf } from './print';
import { buildOf, containerOf, headersOver, rowText, settingOf } from './rows';
import { overlap, ratio, share, spread, textLikeness, weighted } from './similarity';
import { hasText, type Survey } from './survey';

/** A set of elements, weighed as the rows of a known list. */
export interface Group {
  items: Element[];
  /** The rows that were seen before, and the share of the remembered rows that they are. */
  familiar: Element[];
  recalled: number;
  setting: ListSetting;
  /** How like the known rows these are, leaving aside their values and place. */
  build: number;
  score: number;
}

export function weighGroup(list: ListPrint, items: Element[], survey: Survey): Group {
  const first = items[0] as Element;
  const sample = spread(items, 3);
  const setting = settingOf(containerOf(items).container, headersOver(first));
  const marks = [...new Set([...list.marks, ...list.firstMarks])].filter(Boolean);
  const texts = items.map(rowText);
  const familiar = [...new Set(marks.flatMap((mark) => items[rowWith(mark, texts)] ?? []))];
  const recalled = familiar.length / Math.max(1, marks.length);

  const lasts = (name: string): boolean => !/^[.#@]/.test(name) || survey.named.has(name);
  const kept = (known: string[], now: string[]): [number, number] => {
    const lasting = known.filter(lasts);
    return [Math.min(1.5, lasting.length), share(lasting, (name) => now.includes(name))];
  };
  const { path, above } = lineageOf(ancestorsWithin(first));
  const size = spread(texts, 3).reduce((sum, text) => sum + text.length, 0) / sample.length;
  const build = weighted([
    [0.7, Number(first.localName === list.item.tag)],
    kept(list.item.names, sample.flatMap(namesOf)),
    kept(list.build, sample.flatMap(buildOf)),
    [1, ratio(list.size + 10, size + 10)],
    [list.headers.length > 0 && setting.headers.length > 0 ? 2 : 0, headerLikeness(list, setting)],
  ]);
  const score = weighted([
    [4, build],
    [recalled > 0 ? 4 : 1, recalled],
    [1, ratio(list.count, items.length)],
    [0.5, orderLikeness(list.item.path, path)],
    kept(list.item.above, above),
    [list.heading && hasText(survey, list.heading) ? 1.5 : 0, textLikeness(list.heading, setting.heading)],
    [list.lead && hasText(survey, list.lead) ? 1 : 0, textLikeness(list.lead, setting.lead)],
  ]);
  return { items, familiar, recalled, setting, build, score };
}

export function headerLikeness(known: ListSetting, now: ListSetting): number {
  if (known.headers.length === 0 || now.headers.length === 0) return 0;
  return Math.max(overlap(known.headers, now.headers), textLikeness(known.headers.join(' '), now.headers.join(' ')));
}

/** Whether the list stands under the heading, or after the text, that it did. */
export function isInPlace(list: ListSetting, setting: ListSetting): boolean {
  return list.heading === setting.heading && (list.lead === setting.lead || list.heading !== '');
}

/** Whether this is one of the other lists that the page had. */
export function isOtherList(list: ListPrint, { setting, recalled }: Group, survey: Survey): boolean {
  const agreement = (known: ListSetting): number =>
    Number(known.heading === setting.heading) +
    Number(known.lead === setting.lead) / 2 +
    headerLikeness(known, setting);
  const isLookAlike = list.lookAlikes.some((other) => agreement(other) >= Math.max(1, agreement(list) + 0.5));
  if (isLookAlike) return recalled < 0.9 || list.heading !== setting.heading || headerLikeness(list, setting) < 0.5;
  return (
    recalled < 0.5 &&
    setting.heading !== '' &&
    list.heading !== setting.heading &&
    hasText(survey, list.heading) &&
    list.lead !== setting.lead
  );
}

function rowWith(mark: string, texts: string[]): number {
  const exact = texts.findIndex((text) => text.startsWith(mark));
  return exact >= 0 || mark.length < 4 ? exact : texts.findIndex((text) => text.includes(mark));
}
