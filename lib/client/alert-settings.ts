import type { AlertPreferences } from '@/lib/model/alert-policy';
import { updateSettings } from '@/lib/store/settings';
import { afterWrite } from './after-write';

export function saveAlertPreferences(alerts: AlertPreferences): Promise<void> {
  return afterWrite(updateSettings({ alerts }));
}
