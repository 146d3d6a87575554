import type { z } from './zod';

/** What is wrong with the property at `path`. */
export interface Problem {
  path: PropertyKey[];
  message: string;
}

export function describeProblems(problems: Problem[]): string {
  return problems.map(({ path, message }) => (path.length ? `${path.join('.')}: ${message}` : message)).join('; ');
}

/** The data as the schema reads it. Throws one line that names each problem. */
export function parsed<Data>(schema: z.ZodType<Data>, data: unknown): Data {
  const result = schema.safeParse(data);
  if (!result.success) throw new Error(describeProblems(result.error.issues));
  return result.data;
}
