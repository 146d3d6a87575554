import { t } from '@/lib/i18n/sources';
import { CheckFailure } from '@/lib/model/failure';

const WEB_PAGE = /<!doctype html|<html[\s>]|^\s*<(?:head|body|title|h1|div|form|p)[\s>]/i;

/** The failure for text that is not in the expected format. A web page or no answer explains it better than `reason`. */
export function wrongFormat(text: string, format: string, reason: string): CheckFailure {
  if (!text.trim()) return new CheckFailure('blank', t('empty'));
  return new CheckFailure('format', isWebPage(text) ? t('webPage', { format }) : reason);
}

export function isWebPage(text: string): boolean {
  return WEB_PAGE.test(text.slice(0, 300).replace(/<!\[CDATA\[.*/s, '')) && !/^\s*[[{]/.test(text);
}
