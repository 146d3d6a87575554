import { KeyRound } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { mailServiceOf } from '@/lib/alerts/channels/email';
import { nameOf } from '@/lib/alerts/channels/name';
import { askForAccess, saveChannel, testChannel } from '@/lib/client/channels';
import { t } from '@/lib/i18n/screens/channels';
import type { Channel, MailService } from '@/lib/model/channel';
import type { Watch } from '@/lib/model/watch';
import { Banner } from '../ui/banner';
import { Button } from '../ui/button';
import { Checkbox } from '../ui/choice';
import { Dialog } from '../ui/dialog';
import { Select, TextArea, TextInput } from '../ui/inputs';
import { toast } from '../ui/toast';
import { useAction } from '../ui/use-action';
import { finishDraft, headerLines, newSigningSecret } from './channel-draft';
import { kinds, mailServices } from './channel-kinds';
import { CheckList } from './check-list';

interface ChannelDialogProps {
  channel: Channel;
  isNew: boolean;
  watches: Watch[];
  onClose: () => void;
}

export function ChannelDialog({ channel: opened, isNew, watches, onClose }: ChannelDialogProps): VNode {
  const { inputs, suggestUrl } = kinds[opened.type];
  const [draft, setDraft] = useState<Channel>(() => ({
    ...opened,
    name: isNew ? t(opened.type) : nameOf(opened),
    url: opened.url ?? suggestUrl?.(),
  }));
  const [headers, setHeaders] = useState(headerLines(opened.headers));
  const [watchIds, setWatchIds] = useState(
    watches.filter(({ channels }) => channels.includes(opened.id)).map(({ id }) => id),
  );
  const [revealed, setRevealed] = useState(false);
  const [pressed, setPressed] = useState<'test' | 'save'>();
  const [passed, setPassed] = useState<Channel>();
  const { channel, problems } = finishDraft(draft, headers);
  const shownProblems = pressed ? problems : {};
  const edit = (part: Partial<Channel>): void => setDraft((current) => ({ ...current, ...part }));

  const action = useAction(async (button: 'test' | 'save') => {
    setPressed(button);
    setPassed(undefined);
    if (!channel) return;
    if (button === 'test') return testChannel(channel).then(() => setPassed(draft));
    await askForAccess(channel);
    await saveChannel(channel, watchIds);
    toast(t('saved', { name: nameOf(channel) }));
    onClose();
  });

  const actions = (
    <>
      <Button busy={action.busy && pressed === 'test'} onClick={() => action.run('test')}>
        {t('test')}
      </Button>
      <span class="grow" />
      <Button variant="quiet" onClick={onClose}>
        {t('cancel')}
      </Button>
      <Button variant="primary" type="submit" busy={action.busy && pressed === 'save'}>
        {t('save')}
      </Button>
    </>
  );
  const title = isNew ? t('addNamed', { type: t(draft.type) }) : t('editNamed', { name: nameOf(opened) });
  return (
    <Dialog title={title} onClose={onClose} onSubmit={() => action.run('save')} actions={actions}>
      <TextInput label={t('name')} autofocus value={draft.name} onValue={(name) => edit({ name })} />
      {draft.type === 'email' && (
        <Select
          label={t('service')}
          value={mailServiceOf(draft)}
          options={Object.entries(mailServices).map(([value, { label }]) => ({ value: value as MailService, label }))}
          onValue={(service) => edit({ service, url: mailServices[service].url })}
        />
      )}
      {inputs.map(({ property, label, hint, placeholder, masked }) => (
        <TextInput
          key={property}
          type={masked && !revealed ? 'password' : 'text'}
          autocomplete="off"
          spellcheck={false}
          label={t(label)}
          hint={hint && t(hint)}
          placeholder={placeholder}
          error={shownProblems[property]}
          value={String(draft[property] ?? '')}
          onValue={(value) => edit({ [property]: value || undefined })}
        />
      ))}
      <div class="row">
        <div class="grow">
          <Checkbox label={t('showSecrets')} checked={revealed} onValue={setRevealed} />
        </div>
        {draft.type === 'webhook' && !draft.secret && (
          <Button
            small
            icon={KeyRound}
            onClick={() => {
              edit({ secret: newSigningSecret() });
              setRevealed(true);
            }}
          >
            {t('makeSecret')}
          </Button>
        )}
      </div>
      {(draft.type === 'webhook' || opened.headers) && (
        <TextArea
          mono
          rows={2}
          label={t('headers')}
          hint={t('headersHint')}
          error={shownProblems.headers}
          value={headers}
          onValue={setHeaders}
        />
      )}
      {watches.length > 0 && (
        <CheckList
          label={t('watches')}
          options={watches.map(({ id, name }) => ({ value: id, label: name }))}
          chosen={watchIds}
          onChosen={setWatchIds}
        />
      )}
      {action.error && <Banner tone="bad">{action.error}</Banner>}
      {passed === draft && <Banner tone="good">{t('testSent', { name: nameOf(draft) })}</Banner>}
    </Dialog>
  );
}
