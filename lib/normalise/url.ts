import type { Reader } from './reader';

/** Only names that never choose the content. `ref`, `source` and `id` often do, so they stay. */
const TRACKING = new RegExp(
  `^(?:${`utm_.* pk_(?:campaign|kwd|keyword|source|medium|content|cid) mtm_.* matomo_.* hsa_.* _hs(?:enc|mi) __hs(?:tc|sc|fp)
  hsctatracking mc_[ce]id ga_(?:source|medium|term|content|campaign) _ga _gl gad_(?:source|campaignid) gclsrc [gw]braid
  (?:g|d|fb|tw|tt|y|ys|ms|ym)clid msclkid srsltid igshid igsh mibextid li_fat_id mkt_tok epik s_kwcid ef_id irclickid irgwc
  cjevent vero_(?:id|conv) oly_(?:anon|enc)_id _openstat _kx wt[._](?:mc|mc_id|zmc) xtor at_(?:medium|campaign) cmpid icid
  ncid spm ref_ ref_src ref_url pd_rd_.* pf_rd_.* _trksid _trkparms trk trkinfo trackingid tracking_id _pos _sid _ss _psq
  _fid __cf_chl_.* cachebust(?:er)? nocache`
    .split(/\s+/)
    .join('|')})$`,
  'i',
);
const SESSION =
  /^(?:phpsessid|jsessionid|aspsessionid\w*|cfid|cftoken|oscsid|zenid|sessid|_?csrf(?:[_-]?token)?|authenticity_token)$/i;
/** These also name a parliament's session or a story, so they go only when the value looks like a token. */
const MAYBE_SESSION = /^(?:sid|sess|session|session[_-]?(?:id|key|token))$/i;
const PATH_SESSION = /;(?:jsessionid|phpsessid|sid)=[^/;]*|\/\(S\([a-z\d]{24}\)\)/gi;

function isNoise(parameter: string): boolean {
  const [name = '', value = ''] = parameter.split('=', 2);
  if (MAYBE_SESSION.test(name)) return /[a-z]/i.test(value) || value.length >= 10;
  return parameter === '' || TRACKING.test(name) || SESSION.test(name);
}

function byName(a: string, b: string): number {
  const [first = '', second = ''] = [a, b].map((parameter) => parameter.split('=', 1)[0]);
  return first < second ? -1 : Number(first > second);
}

/** `%7e` and `~`, `%c3` and `%C3` are the same address. */
function evenEscapes(text: string): string {
  return text.replace(/%[\da-f]{2}/gi, (escaped) => {
    const character = String.fromCharCode(Number.parseInt(escaped.slice(1), 16));
    return /[\w.~-]/.test(character) ? character : escaped.toUpperCase();
  });
}

/** The address as a link that still works: absolute, without tracking or session, its parameters in order. */
function cleanUrl(text: string, base: string): string | null {
  let url: URL;
  try {
    url = new URL(text, base || undefined);
  } catch {
    return null;
  }
  if (url.protocol === 'javascript:') return null;
  if (!url.protocol.startsWith('http')) return url.href;
  if (!/[?#;%(]/.test(url.href)) return url.href;
  url.pathname = evenEscapes(url.pathname).replace(PATH_SESSION, '');
  // URLSearchParams would rewrite the escapes, and `?flag` as `?flag=`.
  const parameters = evenEscapes(url.search.slice(1)).split('&');
  const query = parameters.filter((parameter) => !isNoise(parameter)).sort(byName);
  url.search = query.length ? `?${query.join('&')}` : '';
  url.hash = /^#(?:utm_|xtor=)/.test(url.hash) ? '' : url.hash.replace(/#?:~:.*/, '');
  return url.href;
}

function withoutTrailingSlash(url: string): string {
  return url.replace(/^(https?:\/\/[^/]+\/[^?#]*[^/?#])\/(?=[?#]|$)/, '$1');
}

/** The form in which two addresses of one page are equal. To fetch or show a link, use a url field's value. */
export function canonicalUrl(text: string, base: string): string | null {
  const url = cleanUrl(text, base);
  return url && withoutTrailingSlash(url);
}

export function urlReader(base: string): Reader {
  return (text) => {
    const value = cleanUrl(text, base);
    if (value === null) return undefined;
    const compared = withoutTrailingSlash(value);
    return compared === value ? { value } : { value, compared };
  };
}
