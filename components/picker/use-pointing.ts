import { useLayoutEffect, useRef } from 'preact/hooks';
import { fieldLabel } from '@/lib/format/value';
import { type Draft, planOf } from '@/lib/picker/draft';
import { matchOf } from '@/lib/picker/matches';
import { aimAt, stepFrom } from '@/lib/picker/page/aim';
import { capture } from '@/lib/picker/page/capture';
import { drawMarks, type Mark, rowsInView } from '@/lib/picker/page/marks';
import type { Stage } from '@/lib/picker/page/stage';

export interface Pointing {
  draft: Draft;
  items: Element[];
  isPicking: boolean;
  onPick(element: Element): void;
  /** The pointer went over a frame that the picker cannot see into. */
  onForeignFrame(): void;
  onResize(direction: 1 | -1): void;
  onSave(): void;
  onClose(): void;
}

const STEPS: Record<string, 1 | -1> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };
const SIZES: Record<string, 1 | -1> = { '+': 1, '=': 1, '-': -1 };
const HAS_OWN_KEYS = 'input:not([type=checkbox]), select, textarea, [role=tab], .table-scroll';

/** Turns the pointer and the keyboard on the page into choices, and marks them there. */
export function usePointing(stage: Stage, pointing: Pointing): void {
  const latest = useRef(pointing);
  latest.current = pointing;
  const redraw = useRef<() => void>(undefined);

  useLayoutEffect(() => {
    const life = new AbortController();
    const show = drawMarks(stage.layer, life.signal);
    let cursor: Element | undefined;
    let isByKeyboard = false;
    const aim = (event: MouseEvent): Element | undefined => aimAt(event.composedPath()[0] as Element, event);
    const moveTo = (element: Element | undefined, byKeyboard: boolean): void => {
      [cursor, isByKeyboard] = [element, byKeyboard];
      redraw.current?.();
    };
    redraw.current = () =>
      show(() => [...marksOf(latest.current), ...(cursor ? [{ element: cursor, kind: 'pointer' as const }] : [])]);

    function onKey({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent, target: Element): boolean {
      const { draft, isPicking, onPick, onResize, onSave, onClose } = latest.current;
      const isFree =
        isPicking &&
        !ctrlKey &&
        !metaKey &&
        !altKey &&
        !(stage.shadow.contains(target) && target.matches(HAS_OWN_KEYS));
      const [step, size] = isFree ? [STEPS[key], SIZES[key]] : [];
      if (key === 'Escape') onClose();
      else if (key === 'Tab') {
        moveTo(undefined, false);
        return wrapFocus(stage.shadow, shiftKey);
      } else if (key === 'Enter' && isFree && isByKeyboard && cursor) {
        onPick(aimAt(cursor) ?? cursor);
        moveTo(undefined, false);
      } else if (key === 'Enter' && (ctrlKey || metaKey || target.matches('input'))) onSave();
      else if (size) onResize(size);
      else if (step) {
        moveTo(stepFrom(cursor ?? draft.trail.at(-1), step) ?? cursor, true);
        cursor?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
      } else return key === 'Enter' && !stage.shadow.contains(target);
      return true;
    }

    capture(
      stage,
      {
        isPicking: () => latest.current.isPicking,
        onKey,
        onPoint(event) {
          // Scrolling to the keyboard's cursor moves the page under a pointer that is at rest.
          if (isByKeyboard && event?.type !== 'mousemove') return;
          const element = event && aim(event);
          if (element?.localName === 'iframe' && !(element as HTMLIFrameElement).contentDocument)
            latest.current.onForeignFrame();
          if (element !== cursor) moveTo(element, false);
        },
        onPick(event) {
          const element = aim(event);
          if (element && element.localName !== 'iframe') latest.current.onPick(element);
          moveTo(undefined, false);
        },
      },
      life.signal,
    );
    return () => life.abort();
  }, []);

  useLayoutEffect(() => redraw.current?.(), [pointing.draft, pointing.items]);
}

function marksOf({ draft, items }: Pointing): Mark[] {
  const { item, fields } = planOf(draft);
  const rows = rowsInView(items);
  const scopes = item === undefined ? [draft.page] : rows;
  const marks = scopes.flatMap((scope) =>
    fields.flatMap((field): Mark[] => {
      // In a list, marking every column would leave nothing unmarked.
      const element = item === undefined || field.clicked ? matchOf(scope, field) : undefined;
      return element
        ? [{ element, kind: 'field', label: scope === scopes[0] ? fieldLabel(field.name) : undefined }]
        : [];
    }),
  );
  return [...rows.map((element): Mark => ({ element, kind: 'row' })), ...marks];
}

/** Keeps Tab within the panel. Returns whether it moved the focus itself. */
function wrapFocus(shadow: ShadowRoot, backwards: boolean): boolean {
  const controls = [...shadow.querySelectorAll<HTMLElement>('button:enabled, input:enabled, select, summary')].filter(
    (control) => control.checkVisibility(),
  );
  const [edge, opposite] = backwards ? [controls[0], controls.at(-1)] : [controls.at(-1), controls[0]];
  const active = shadow.activeElement;
  if (active && active !== edge && !(backwards && active.matches('.panel'))) return false;
  opposite?.focus();
  return true;
}
