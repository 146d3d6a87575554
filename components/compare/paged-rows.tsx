import type { ComponentChildren, VNode } from 'preact';
import { Card } from '@/components/ui/card';

export function PagedRows({ pager, children }: { pager?: VNode | null; children: ComponentChildren }): VNode {
  return (
    <Card flush>
      <div>
        <ul class="compare-rows">{children}</ul>
        {pager}
      </div>
    </Card>
  );
}
