import type { Change } from '@/lib/model/change';
import type { RawText, Value } from '@/lib/model/record';
import type { CheckResult } from '@/lib/model/run';

export interface ScriptingApi {
  import(file: unknown): Promise<{ added: string[]; skipped: { name: string; reason: string }[] }>;
  check(ids?: string[]): Promise<CheckResult[]>;
  records(id: string): Promise<{ key: string; values: Record<string, Value>; raw: Record<string, RawText> }[]>;
  changes(id: string): Promise<Change[]>;
}
