import type { ComponentChildren, VNode } from 'preact';
import type { GroupView, Sides } from '@/lib/groups/view';
import { OfferTile } from './offer-tile';

/** A row of two listings, with what there is to say and do about them below. */
export function Pair({ view, sides, children }: { view: GroupView; sides: Sides; children: ComponentChildren }): VNode {
  return (
    <li class="stack-tight">
      <div class="pair">
        <OfferTile view={view} listing={sides[0]} withTitle />
        <OfferTile view={view} listing={sides[1]} withTitle />
      </div>
      <div class="row pair-footer">{children}</div>
    </li>
  );
}
