import type { VNode } from 'preact';
import { FieldLine } from '@/components/diff/change-body';
import { aroundDifference } from '@/components/diff/word-diff';
import { Card } from '@/components/ui/card';
import { Table } from '@/components/ui/table';
import { rulesInForce } from '@/lib/alerts/rules/conditions';
import { describeRules } from '@/lib/alerts/rules/wording';
import { isList } from '@/lib/format/change';
import { fieldLabel, keyLabel } from '@/lib/format/value';
import { t } from '@/lib/i18n/screens/change';
import type { Change } from '@/lib/model/change';
import { isMoney, type Value } from '@/lib/model/record';
import type { Watch } from '@/lib/model/watch';
import type { WatchWithState } from '@/lib/store/watches';

const SHOWN_LENGTH = 120;

export function WhyCard({ entry: { watch, state }, change }: { entry: WatchWithState; change: Change }): VNode {
  const key = keyLabel(watch.key ?? state.inferredKey ?? []);
  return (
    <Card flush title={t(change.quiet ? 'whyQuiet' : 'why')}>
      <dl class="field-lines aligned why-lines">
        <FieldLine label={t('change')}>{t(`because-${change.type}`, { count: watch.missLimit })}</FieldLine>
        {isList(watch) && key && <FieldLine label={t('identity')}>{t('identifiedBy', { key })}</FieldLine>}
        <FieldLine label={t('rule')}>
          {change.quiet ? (change.heldBy ?? t('heldBack')) : describeAlert(watch)}
        </FieldLine>
      </dl>
      {change.type === 'updated' && <Readings watch={watch} change={change} />}
    </Card>
  );
}

function describeAlert(watch: Watch): string {
  const rules = rulesInForce(watch);
  return rules.length > 0 ? t('rulesNow', { rules: describeRules(rules, watch.alerts?.match) }) : t('noRules');
}

/** From the page's own text to the value that was compared, on both sides of each field. */
function Readings({ watch, change: { diff, raw } }: { watch: Watch; change: Change }): VNode {
  return (
    <Table label={t('readings')} class="readings">
      <thead>
        <tr>
          <th>{t('field')}</th>
          <th>{t('side')}</th>
          <th>{t('pageText')}</th>
          <th>{t('normalised')}</th>
        </tr>
      </thead>
      {Object.entries(diff).map(([name, { from, to }]) => {
        const written = exactly(raw[name]?.from ?? null, raw[name]?.to ?? null, t('notOnPage'));
        const compared = exactly(from, to, t('noValue'));
        const type = watch.fields.find((field) => field.name === name)?.type ?? 'text';
        return (
          <tbody key={name}>
            {(['from', 'to'] as const).map((side, index) => (
              <tr key={side}>
                {side === 'from' && (
                  <th scope="rowgroup" rowSpan={2}>
                    <strong>{fieldLabel(name)}</strong>
                    <p class="small muted">{t(`type-${type}`)}</p>
                  </th>
                )}
                <td class="fit muted">{t(side)}</td>
                <td>{written[index]}</td>
                <td>{compared[index]}</td>
              </tr>
            ))}
          </tbody>
        );
      })}
    </Table>
  );
}

function exactly(from: Value, to: Value, whenNull: string): VNode[] {
  const spell = (value: Value): string =>
    (isMoney(value) ? `${value.amount} ${value.currency ?? ''}` : [value].flat().join(' | ')).trim();
  return aroundDifference(spell(from), spell(to), SHOWN_LENGTH).map((text, index) =>
    text ? (
      <code dir="auto">{text}</code>
    ) : (
      <span class="muted">{[from, to][index] === null ? whenNull : t('noValue')}</span>
    ),
  );
}
