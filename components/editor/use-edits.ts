import { useEffect, useState } from 'preact/hooks';
import type { Watch } from '@/lib/model/watch';

type Edits = Partial<Watch>;

/** Outlives the editor, so that going off to set up a channel loses nothing. */
const unsaved = new Map<string | undefined, Edits>();

/**
 * The properties that the user has changed. They are laid over the stored watch, so that saving never undoes what a
 * repair, the picker or another tab has changed meanwhile.
 */
export function useEdits(watchId: string | undefined): {
  edits: Edits;
  isDirty: boolean;
  updateEdits(edit: (edits: Edits) => Edits): void;
} {
  const [edits, setEdits] = useState(unsaved.get(watchId) ?? {});
  const isDirty = Object.keys(edits).length > 0;
  useEffect(() => {
    if (!isDirty) return undefined;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [isDirty]);

  function updateEdits(edit: (edits: Edits) => Edits): void {
    const edited = edit(unsaved.get(watchId) ?? {});
    unsaved.set(watchId, edited);
    setEdits(edited);
  }
  return { edits, isDirty, updateEdits };
}
