import { render } from 'preact';
import { guessType } from '@/lib/normalise/guess-type';
import { begin } from '@/lib/picker/beginning';
import { rightClicked } from '@/lib/picker/page/aim';
import { createStage } from '@/lib/picker/page/stage';
import { pickerHost } from '@/lib/platform/picker/services';
import { Picker } from './picker';
import css from './picker.css?inline';

declare global {
  /** The picker that an earlier injection left open in this frame. */
  var fieldwatchPicker: { close(): void; isWaiting: boolean } | undefined;
}

export async function openPicker(): Promise<void> {
  const asking = pickerHost.call('open', null);
  // The first guess loads the words for dates in the page's language, which can be done while the background answers.
  guessType('2 days ago', document.documentElement.lang);
  const opening = await asking;
  // The user came back to grant the site, and their choices are still there to be saved.
  if (globalThis.fieldwatchPicker?.isWaiting) return;
  globalThis.fieldwatchPicker?.close();

  const beginning = begin(
    document,
    opening,
    opening.menu && opening.task === 'pick' ? rightClicked(opening.menu) : undefined,
  );
  const focused = document.activeElement as HTMLElement | null;
  const life = new AbortController();
  const stage = createStage(css, life.signal);
  const root = document.createElement('div');
  const handle = {
    isWaiting: false,
    close(): void {
      render(null, root);
      life.abort();
      globalThis.fieldwatchPicker = undefined;
      focused?.focus?.({ preventScroll: true });
    },
  };
  globalThis.fieldwatchPicker = handle;
  stage.layer.append(root);
  render(
    <Picker
      stage={stage}
      opening={opening}
      beginning={beginning}
      onWaiting={(isWaiting) => Object.assign(handle, { isWaiting })}
      onClose={() => {
        handle.close();
        pickerHost.call('close', null).catch(() => undefined);
      }}
    />,
    root,
  );
}
