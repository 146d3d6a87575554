import type { Watch } from '@/lib/model/watch';
import type { Pattern } from '@/lib/normalise/pattern';

let compile: ((source: string) => Pattern) | undefined;

/** The pattern library is large, so it is loaded only for a watch whose rules need it. */
export async function loadRulePatterns({ alerts }: Watch): Promise<void> {
  if (compile || !alerts?.rules?.some(({ when }) => when === 'matches')) return;
  compile = (await import('@/lib/normalise/pattern')).compilePattern;
}

/** A pattern that cannot be used holds nothing back: a missed change is worse than an unwanted alert. */
export function matchesRulePattern(source: string, text: string): boolean {
  try {
    return compile?.(source).test(text) ?? true;
  } catch {
    return true;
  }
}
