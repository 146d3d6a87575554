import { t } from '@/lib/i18n/render';
import { CheckFailure } from '@/lib/model/failure';
import type { Look } from '@/lib/model/render';

/** A page that could not load its data looks like one whose list is empty, or whose price has gone. */
export function dataFailure({ content, failures }: Look): CheckFailure | undefined {
  if (content === 'whole') return undefined;
  const status = failures.find((failed) => failed >= 500 || failed === 429);
  if (status) return new CheckFailure('status', t('refused', { status }));
  // Healthy pages have these too, as when they ask who is signed in, so they count only if nothing was drawn.
  if (content === 'partial') return undefined;
  if (failures.includes(401)) return new CheckFailure('sign-in', t('signedOut'));
  return failures.includes(0) ? new CheckFailure('network', t('noAnswer')) : undefined;
}
