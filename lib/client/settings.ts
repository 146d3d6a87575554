import type { AlertPreferences } from '@/lib/model/alert-policy';
import type { Settings } from '@/lib/model/settings';
import { applyRetention } from '@/lib/store/retention';
import { readSettings, updateSettings } from '@/lib/store/settings';
import { afterWrite } from './after-write';

/** Retention is applied at once, since whoever shortens it wants the space now. */
export function saveSettings(chosen: Partial<Settings>): Promise<void> {
  return afterWrite(updateSettings(chosen).then(async () => applyRetention(await readSettings(), Date.now())));
}

export function saveAlertPreferences(alerts: AlertPreferences): Promise<void> {
  return afterWrite(updateSettings({ alerts }));
}
