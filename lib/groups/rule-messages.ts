import { formatValue } from '@/lib/format/value';
import { t } from '@/lib/i18n/groups';
import type { Message } from '@/lib/model/alert';
import type { Watch } from '@/lib/model/watch';
import type { Member } from '@/lib/store/groups/read';
import type { RuleHit } from './rules';

const LINES_SHOWN = 10;

function wording({ rule, thing, offer, before }: RuleHit, watch: Watch): { title: string; text: string } {
  const limit = rule.when === 'below' ? formatValue(rule.price) : '';
  const words = { price: formatValue(offer.price), before: formatValue(before), watch: watch.name };
  return {
    title: t(rule.when, { thing: thing[0].title || watch.name, limit }),
    text: t(offer.price ? (before ? 'offerWas' : 'offer') : 'offerWithoutPrice', words),
  };
}

/** One message for each rule that was met, however many things met it. It goes to the channels of their watches. */
export function ruleMessages(group: string, hits: RuleHit[], members: Member[], at: number): Message[] {
  const watches = new Map(members.map(({ watch }) => [watch.id, watch]));
  const watchOf = ({ watchId }: { watchId: string }): Watch => watches.get(watchId) as Watch;
  return [...new Set(hits.map(({ rule }) => rule))].map((rule) => {
    const own = hits.filter((hit) => hit.rule === rule);
    const offers = own.map(({ thing, offer, before }) => ({
      title: thing[0].title,
      watchId: offer.watchId,
      recordKey: offer.recordKey,
      url: offer.url || watchOf(offer).url,
      price: offer.price ?? null,
      before: before ?? null,
    }));
    const shown = own.slice(0, LINES_SHOWN).map((hit) => wording(hit, watchOf(hit.offer)));
    const lines = shown.map((words) => t('line', words));
    if (own.length > shown.length) lines.push(t('more', { count: own.length - shown.length }));
    const words =
      own.length === 1
        ? { ...(shown[0] as Pick<Message, 'title' | 'text'>), link: offers[0]?.url }
        : { title: t('several', { count: own.length, group }), text: lines.join('\n') };
    return {
      ...words,
      id: `${rule.id}-${at}`,
      type: 'group.rule',
      at,
      data: { group, rule: { when: rule.when, ...(rule.when === 'below' && { price: rule.price }) }, offers },
      channelIds: [...new Set(own.flatMap(({ thing }) => thing.flatMap((listing) => watchOf(listing).channels)))],
      route: ['compare', group],
    };
  });
}
