import type { VNode } from 'preact';
import { Card } from '@/components/ui/card';
import { Checkbox } from '@/components/ui/choice';
import { NumberInput, Select, TextArea, TextInput } from '@/components/ui/inputs';
import { t } from '@/lib/i18n/screens/editor';
import { limits } from '@/lib/model/limits';
import type { Watch } from '@/lib/model/watch';
import { Fold } from './fold';
import { type Binding, type Form, orUnset } from './form';
import { CommaInput, PairsInput } from './inputs';
import { PagesOptions } from './pages-options';
import { RenderOptions } from './render-options';

type Request = NonNullable<Watch['request']>;
type TextProperty = 'group' | 'sitemap' | 'locale' | 'charset' | 'embedded';

const methods = (['GET', 'POST'] as const).map((method) => ({ value: method, label: method }));

export function MoreSection({ isNew, ...form }: Form & { isNew: boolean }): VNode {
  const { watch, change, errorAt } = form;
  const request: Request = watch.request ?? { method: 'GET' };
  const bind = (property: TextProperty): Binding<string> => ({
    value: watch[property],
    error: errorAt(property),
    onValue: (text: string) => change({ [property]: orUnset(text) }),
  });

  function editRequest(edits: Partial<Request>): void {
    const { method, headers, body, timeoutSeconds } = { ...request, ...edits };
    const isPlain = method === 'GET' && !headers && timeoutSeconds === undefined;
    change({ request: isPlain ? undefined : { method, headers, timeoutSeconds, ...(method === 'POST' && { body }) } });
  }

  return (
    <Card title={t('more')}>
      <Fold title={t('organise')} inUse={watch.tags.length > 0 || watch.group}>
        <div class="columns">
          <CommaInput label={t('tags')} hint={t('tagsHint')} value={watch.tags} onValue={(tags) => change({ tags })} />
          <TextInput label={t('group')} hint={t('groupHint')} {...bind('group')} />
        </div>
      </Fold>
      <PagesOptions {...form} />
      <RenderOptions {...form} />
      <Fold title={t('request')} inUse={watch.request || watch.sitemap}>
        <div class="columns">
          <Select
            label={t('method')}
            value={request.method}
            options={methods}
            onValue={(method) => editRequest({ method })}
          />
          <NumberInput
            label={t('timeout')}
            placeholder={String(limits.requestSeconds)}
            value={request.timeoutSeconds}
            error={errorAt('request', 'timeoutSeconds')}
            onValue={(timeoutSeconds) => editRequest({ timeoutSeconds })}
          />
        </div>
        <PairsInput
          label={t('headers')}
          hint={t('headersHint')}
          joiner=": "
          value={request.headers}
          error={errorAt('request', 'headers')}
          onValue={(headers) => editRequest({ headers: orUnset(headers) })}
        />
        {request.method === 'POST' && (
          <TextArea
            label={t('body')}
            mono
            value={request.body}
            onValue={(body) => editRequest({ body: orUnset(body) })}
          />
        )}
        <TextInput label={t('sitemap')} hint={t('sitemapHint')} {...bind('sitemap')} />
      </Fold>
      <Fold title={t('reading')} inUse={watch.locale || watch.charset || watch.embedded || watch.repair === false}>
        <div class="columns">
          <TextInput label={t('locale')} placeholder={t('localeExample')} {...bind('locale')} />
          <TextInput label={t('charset')} placeholder={t('charsetExample')} {...bind('charset')} />
        </div>
        {watch.source === 'json' && (
          <TextInput label={t('embedded')} hint={t('embeddedHint')} mono {...bind('embedded')} />
        )}
        <NumberInput
          label={t('missLimit')}
          min={1}
          value={watch.missLimit}
          error={errorAt('missLimit')}
          onValue={(missLimit) => change({ missLimit })}
        />
        <Checkbox
          label={t('repair')}
          checked={watch.repair !== false}
          onValue={(on) => change({ repair: on ? undefined : false })}
        />
        <TextInput
          label={t('id')}
          hint={t('idHint')}
          mono
          readOnly={!isNew}
          value={watch.id}
          error={errorAt('id')}
          onValue={(id) => change({ id })}
        />
      </Fold>
    </Card>
  );
}
