import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { shorten } from '@/lib/format/text';
import { t } from '@/lib/i18n/screens/changes';
import './diff.css';
import { excerpts, type Piece, wordDiff } from './word-diff';

/** `brief` fits a timeline, `passages` shows every change in its context, and `whole` leaves nothing out. */
export type Extent = 'brief' | 'passages' | 'whole';

const CONTEXT = { brief: 50, passages: 160 };
const BRIEF = { excerpts: 2, pieces: 12, characters: 140 };

interface TextDiffProps {
  from: string;
  to: string;
  extent: Extent;
  /** Shows that side alone, for setting the two next to each other. */
  side?: 'from' | 'to';
}

export function TextDiff({ from, to, extent, side }: TextDiffProps): VNode {
  const pieces = useMemo(() => wordDiff(from, to), [from, to]);
  const all = extent === 'whole' ? [pieces] : excerpts(pieces, CONTEXT[extent]);
  const shown = extent === 'brief' ? all.slice(0, BRIEF.excerpts).map(abridge) : all;
  return (
    <span class="text-diff">
      {shown.map((excerpt, index) => (
        <span key={index} dir="auto">
          {excerpt.map((piece) => (typeof piece === 'string' ? piece : <Passage {...piece} side={side} />))}
        </span>
      ))}
      {shown.length < all.length && (
        <span class="small muted">{t('morePassages', { count: all.length - shown.length })}</span>
      )}
    </span>
  );
}

function Passage({ from, to, side }: Omit<TextDiffProps, 'extent'>): VNode {
  return (
    <>
      {from && side !== 'to' && <del>{from}</del>}
      {to && side !== 'from' && <ins>{to}</ins>}
    </>
  );
}

function abridge(excerpt: Piece[]): Piece[] {
  const kept = excerpt
    .slice(0, BRIEF.pieces)
    .map((piece) =>
      typeof piece === 'string'
        ? piece
        : { from: shorten(piece.from, BRIEF.characters), to: shorten(piece.to, BRIEF.characters) },
    );
  return kept.length < excerpt.length ? [...kept, ' …'] : kept;
}
