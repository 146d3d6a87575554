const LOADING =
  /^\W*(?:loading|fetching|please wait|one moment|just a moment|wird geladen|lädt|laden|lade|bitte warten|chargement|veuillez patienter|cargando|carregando|a carregar|caricamento|bezig met laden|laddar|indlæser|laster|ladataan|ładowanie|wczytywanie|načítání|загрузка|завантаження|yükleniyor|読み込み中|加载中|正在加载|載入中|로딩 ?중|불러오는 중)(?!\p{L})/iu;

/** Says outright that the value is on its way: “Loading prices…”. */
export function announcesLoading(text: string): boolean {
  return text.length <= 40 && LOADING.test(text) && /(?:…|\.\.)\W*$/.test(text);
}

/** “Loading” alone, or a template that is not filled in. In only some rows of a list, either may be real text. */
export function saysLoading(text: string): boolean {
  if (text.length > 60) return false;
  return /\{\{[^{}]+\}\}/.test(text) || (LOADING.test(text) && /^[\s.…]*$/.test(text.replace(LOADING, '')));
}

/** Empty, a dash, a zero or a script's unset variable: often a value that has not come yet, but sometimes the value. */
export function looksUnfilled(text: string): boolean {
  return /^[^\p{L}\p{N}]*(?:(?:0[.,]00|NaN|undefined)[^\p{L}\p{N}]*)?$/u.test(text);
}
