import { t } from '@/lib/i18n/reading';
import { CheckFailure, type StandIn } from '@/lib/model/failure';
import type { Payload } from '@/lib/model/page';
import { visibleText } from './visible-text';

/** Stand-in pages say little; a real page may mention any of their words in passing. */
const SHORT_TEXT = 2500;
const TERSE_TEXT = 300;

const SIGN_IN_PATH = /[/._-](?:log-?[io]n|sign[-_]?in|sso|auth|authorize|anmelden|connexion)(?:[/._-]|$)/i;
const SIGN_IN =
  /\b(?:(?:sign|log)[ -]?in|session (?:has )?expired|anmeld|einloggen|connexion|se connecter|iniciar sesi|accedi|inloggen|zaloguj)|войти|ログイン|登录|로그인/i;
const CONSENT =
  /before you continue|we (?:value|care about) your privacy|we use cookies|cookie (?:consent|settings|preferences)|accept (?:all|cookies)|\bconsent\b|bevor (?:sie|du) (?:zu|fort)|alle akzeptieren|avant de continuer|tout accepter|antes de continuar/i;
const CHALLENGE =
  /just a moment|checking your browser|attention required|verify(?:ing)? (?:that )?you(?: are|['’]re) (?:a )?human|are you a (?:ro)?bot|not a robot|robot check|captcha|unusual traffic|access denied|pardon our interruption|request (?:blocked|unsuccessful)/i;
const CHALLENGE_MARKUP = '#challenge-form, #challenge-running, #px-captcha, form[action*="aptcha"]';
const MAINTENANCE =
  /maintenance|(?:temporarily|service|currently) unavailable|(?:be|are) (?:right )?back (?:soon|shortly)|be right back|try again (?:later|in a)|\bbusy\b|something went wrong|internal server error|bad gateway|gateway time-?out|page not found|wartung|mantenimiento|manutenzione|manutenção|onderhoud|технические работы|メンテナンス|维护中/i;

/** What kind of page this is, if it looks like one that a site shows in place of the page asked for. */
export function recogniseStandIn(
  document: Document,
  payload: Pick<Payload, 'url' | 'redirected'>,
): StandIn | undefined {
  const text = document.body ? visibleText(document.body) : '';
  const headline = `${document.title}\n${document.querySelector('h1')?.textContent ?? ''}`;
  const says = (words: RegExp): boolean =>
    (text.length < SHORT_TEXT && words.test(headline)) || (text.length < TERSE_TEXT && words.test(text));
  const asksPassword = document.querySelector('input[type="password" i]') !== null;

  if (payload.redirected && SIGN_IN_PATH.test(new URL(payload.url).pathname)) return 'sign-in';
  if (says(CHALLENGE) || (text.length < SHORT_TEXT && document.querySelector(CHALLENGE_MARKUP))) return 'challenge';
  if (asksPassword && (text.length < TERSE_TEXT || SIGN_IN.test(headline))) return 'sign-in';
  if (says(CONSENT) || (payload.redirected && /consent/i.test(payload.url))) return 'consent';
  if (says(MAINTENANCE)) return 'maintenance';
  if (text.length < SHORT_TEXT && SIGN_IN.test(headline)) return 'sign-in';
  return text === '' ? 'blank' : undefined;
}

export function standInFailure(kind: StandIn): CheckFailure {
  return new CheckFailure(kind, t(kind));
}
