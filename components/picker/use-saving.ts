import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '@/lib/model/failure';
import type { Beginning } from '@/lib/picker/beginning';
import { proposalOf } from '@/lib/picker/proposal';
import type { Verdict } from '@/lib/picker/protocol';
import { readDraft, sampleOfDraft } from '@/lib/picker/read-draft';
import { pickerHost } from '@/lib/platform/picker/services';

export type Saving = Verdict | { status: 'choosing' | 'saving' } | { status: 'failed'; reason: string };

export function useSaving(work: Beginning): [Saving, (options?: { regardless: boolean }) => Promise<void>] {
  const [saving, setSaving] = useState<Saving>({ status: 'choosing' });
  const [isGranted, setIsGranted] = useState(false);

  async function save({ regardless } = { regardless: false }): Promise<void> {
    setSaving({ status: 'saving' });
    try {
      const found = readDraft(work.draft);
      const { records } = await pickerHost.call('understand', sampleOfDraft(work.draft, found));
      const seen = { records, total: Math.max(found.items.length, records.length) };
      setSaving(await pickerHost.call('save', { ...proposalOf(work), seen, regardless }));
    } catch (error) {
      setSaving({ status: 'failed', reason: messageOf(error) });
    }
  }

  // A complaint is about the choices as they were.
  useEffect(() => setSaving((last) => ('reason' in last ? { status: 'choosing' } : last)), [work.draft]);

  useEffect(() => {
    if (saving.status !== 'no-permission') return;
    let isWaiting = true;
    const wait = async (): Promise<void> => {
      const granted = await pickerHost.call('awaitPermission', null);
      if (isWaiting) granted ? setIsGranted(true) : await wait();
    };
    wait().catch(() => undefined);
    return () => {
      isWaiting = false;
    };
  }, [saving.status]);
  useEffect(() => void (isGranted && save()), [isGranted]);

  return [saving, save];
}
