import type { Link } from '@/lib/model/link';
import { linkService } from '@/lib/platform/link-service';
import { storedLinks } from '@/lib/store/groups/read';

/** The pairs made or suggested in a group, once pending matching has ended. */
export async function linksOf(group: string): Promise<Link[]> {
  const name = String(group).trim();
  await linkService.call('settle', name);
  return storedLinks(name);
}
