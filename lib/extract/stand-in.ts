import { t } from '@/lib/i18n/reading';
import { CheckFailure, type StandIn } from '@/lib/model/failure';
import type { Extraction, Payload } from '@/lib/model/page';
import type { Row } from '@/lib/model/record';
import type { Recipe } from '@/lib/model/watch';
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
  /maintenance(?! [a-z])|(?:for|under\w*|scheduled|planned|routine|de|en) maintenance|maintenance (?:mode|work|break|page|in|en|is)\b|(?:temporarily|service|currently) unavailable|(?:be|are) (?:right )?back (?:soon|shortly)|be right back|try again (?:later|in a)|\bbusy\b|something went wrong|internal server error|bad gateway|gateway time-?out|page not found|wartung|mantenimiento|manutenzione|manutenção|onderhoud|технические работы|メンテナンス|维护中/i;

/** A selector that would match on a sign-in page just as well. */
const MATCHES_ANY_PAGE = /^(?::scope|:supplied|(?:xpath:\/*)?(?:html|body|main|title|h1|h2|p|div))$/;

export function matchesAnyPage({ item, fields }: Recipe, [row]: Row[] = []): boolean {
  if (item) return MATCHES_ANY_PAGE.test(item);
  return fields.every(
    ({ name, selector, mayBeAbsent }) => (mayBeAbsent && !row?.[name]) || MATCHES_ANY_PAGE.test(selector),
  );
}

/** The stand-in that a page resembles, where what was read from it does not prove it to be the watched one. */
export function resemblanceOf(
  document: Document,
  payload: Pick<Payload, 'url' | 'redirected'>,
  recipe: Recipe,
  { rows, repair }: Pick<Extraction, 'rows' | 'repair'>,
): StandIn | undefined {
  const provesLittle = repair || rows.length === 0 || matchesAnyPage(recipe, rows);
  const standIn = provesLittle || payload.redirected ? recogniseStandIn(document, payload) : undefined;
  // A page that has nothing but its list has no text once the list is empty.
  if (standIn === 'blank' && rows.length === 0 && document.body?.firstElementChild) return undefined;
  return provesLittle || standIn === 'sign-in' ? standIn : undefined;
}

/** Whether a short page's title or main heading has become one that a stand-in would have. */
export function turnedStandIn(document: Document, before: string, now: string): boolean {
  const fits = (headline: string): boolean =>
    [SIGN_IN, CONSENT, CHALLENGE, MAINTENANCE].some((words) => words.test(headline));
  return fits(now) && !fits(before) && visibleText(document.body ?? document.documentElement).length < SHORT_TEXT;
}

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
