import { BellPlus, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ActionIcon } from '@/components/ui/action-button';
import { Button } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { toast } from '@/components/ui/toast';
import { removeRule } from '@/lib/client/groups';
import { formatValue } from '@/lib/format/value';
import type { GroupView } from '@/lib/groups/view';
import { t } from '@/lib/i18n/screens/compare';
import type { GroupRule } from '@/lib/model/link';
import { PagedRows } from './paged-rows';
import { RuleDialog } from './rule-dialog';
import { titleOf } from './wording';

function RuleRow({ view, rule }: { view: GroupView; rule: GroupRule }): VNode {
  const listing = rule.thing && view.find(rule.thing);
  const thing = listing ? titleOf(listing) : t(rule.thing ? 'goneThing' : 'anyThing');
  return (
    <li class="row">
      <div class="grow">
        <strong>
          {rule.when === 'below' ? t('ruleBelow', { price: formatValue(rule.price) }) : t(`when-${rule.when}`)}
        </strong>
        <p class="small muted">{t('ruleFor', { thing })}</p>
      </div>
      <ActionIcon
        icon={Trash2}
        label={t('removeRule')}
        action={async () => toast(t('ruleRemoved'), { undo: await removeRule(view.name, rule) })}
      />
    </li>
  );
}

export function RuleList({ view }: { view: GroupView }): VNode {
  const [isAdding, setAdding] = useState(false);
  const add = (
    <Button variant="primary" icon={BellPlus} onClick={() => setAdding(true)}>
      {t('addRule')}
    </Button>
  );
  return (
    <>
      {view.rules.length === 0 ? (
        <EmptyState icon={BellPlus} title={t('noRulesTitle')} actions={add}>
          {t('noRulesText')}
        </EmptyState>
      ) : (
        <div class="stack">
          <div class="row">
            <p class="muted grow">{t('rulesIntro')}</p>
            {add}
          </div>
          <PagedRows>
            {view.rules.map((rule) => (
              <RuleRow key={rule.id} view={view} rule={rule} />
            ))}
          </PagedRows>
        </div>
      )}
      {isAdding && <RuleDialog view={view} onClose={() => setAdding(false)} />}
    </>
  );
}
