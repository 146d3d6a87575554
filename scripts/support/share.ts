import type { Figure } from './suites';

/** The share of right answers as a figure, against a target in percent. */
export function share(name: string, answers: boolean[], target?: number): Figure {
  const right = answers.filter(Boolean).length;
  const percent = (100 * right) / answers.length;
  const measured = `${percent.toFixed(1)}% (${right} of ${answers.length})`;
  return { name, measured, ...(target && { target: `${target}%`, met: percent >= target }) };
}
