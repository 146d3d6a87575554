import { wordsPattern } from '@/lib/normalise/phrases';
import type { Availability } from './claim';

const OUT_OF_STOCK =
  wordsPattern(`out of stock|out-of-stock|sold out|soldout|not in stock|no stock|unavailable|not available
  no longer available|not currently available|discontinued|listing has ended|listing was ended|0 in stock
  ausverkauft|nicht verfügbar|nicht lieferbar|nicht auf lager|nicht vorrätig|nicht mehr verfügbar|nicht mehr lieferbar|vergriffen
  nicht erhältlich|rupture de stock|en rupture|épuisé|épuisée|indisponible|non disponible|plus disponible|pas disponible|hors stock
  agotado|agotada|sin stock|sin existencias|no disponible|no está disponible|fuera de stock|esgotado|indisponível|sem estoque|sem stock
  fora de estoque|esaurito|esaurita|non disponibile|non è disponibile|uitverkocht|niet op voorraad|niet leverbaar|niet beschikbaar
  niet meer leverbaar|slut i lager|slutsåld|ej i lager|inte i lager|tillfälligt slut|udsolgt|ikke på lager|utsolgt|loppuunmyyty
  ei varastossa|ei saatavilla|niedostępny|brak w magazynie|brak na stanie|brak towaru|wyprzedane|vyprodáno|není skladem|nedostupné
  vypredané|nie je skladom|nie je na sklade|elfogyott|nincs raktáron|nincs készleten|stoc epuizat|indisponibil|rasprodano|nije dostupno
  nema na zalihi|nema na stanju|ni na zalogi|tükendi|stokta yok|εξαντλήθηκε|μη διαθέσιμο|нет в наличии|не в наличии|распродано
  нет на складе|закончился|снят с продажи|немає в наявності|изчерпан|няма наличност|אזל מהמלאי|אזל המלאי|לא במלאי|غير متوفر|نفدت الكمية
  نفذت الكمية|ناموجود|स्टॉक में नहीं|สินค้าหมด|hết hàng|stok habis|在庫切れ|在庫なし|売り切れ|品切れ|完売|販売終了|缺货|缺貨|售罄|售完|无货
  已下架|補貨中|품절|일시품절`);

const PREORDER =
  wordsPattern(`pre-order|preorder|pre order|backorder|back-order|backordered|vorbestellen|vorbestellung|vorbestellbar
  précommande|précommander|preventa|pré-venda|preordina|preordine|przedsprzedaż|předobjednávka|förboka|forudbestil|ön sipariş
  предзаказ|передзамовлення|予約受付中|予約注文|预售|預購|예약판매`);

const IN_STOCK =
  wordsPattern(`in stock|in-stock|available now|ready to ship|low stock|auf lager|sofort lieferbar|lieferbar|vorrätig
  sofort verfügbar|lagernd|en stock|en existencia|hay existencias|em estoque|em stock|disponibilità immediata|in magazzino|op voorraad
  i lager|på lager|varastossa|w magazynie|na stanie|skladem|skladom|na sklade|raktáron|készleten|în stoc|in stoc|na zalihi|na stanju
  na zalogi|stokta|в наличии|в наявності|в наличност|במלאי|còn hàng|มีสินค้า|在庫あり|有货|有貨|现货|現貨|재고 있음`);
/** These also occur in "available in three colours", so they count only on their own. */
const AVAILABLE =
  /^(?:\p{L}+ ?: ?)?(?:available|verfügbar|disponible|disponibile|disponível|dostępny|dostupno|διαθέσιμο|متوفر|موجود)[.!]?$/iu;

/** Offered only for what cannot be bought. */
export const NOTIFY =
  wordsPattern(`notify me when available|notify me when back in stock|email me when available|email when available
  notify me when in stock|email me when back in stock|email me when in stock|benachrichtigen wenn verfügbar|prévenez-moi|avísame cuando|avise-me|powiadom o dostępności
  сообщить о поступлении|入荷お知らせ|貨到通知|到货通知`);

export const BUY =
  wordsPattern(`add to cart|add to basket|add to bag|add to shopping bag|add to shopping cart|add to trolley|add to shopping basket|add to tote|buy now
  buy it now|in den warenkorb|in den einkaufswagen|jetzt kaufen|ajouter au panier|acheter|añadir al carrito|añadir al carro|agregar al carro|añadir a la cesta
  agregar al carrito|comprar|adicionar ao carrinho|aggiungi al carrello|acquista|in winkelwagen|in winkelmand|toevoegen aan winkelwagen
  lägg i varukorg|lägg i varukorgen|köp|læg i kurv|legg i handlekurv|kjøp|lisää ostoskoriin|do koszyka|kup teraz|do košíku|do košíka
  koupit|kúpiť|kosárba|adaugă în coș|adauga in cos|u košaricu|u korpu|v košarico|kupi|sepete ekle|στο καλάθι|в корзину|купить|купити
  до кошика|купи|הוסף לסל|הוספה לסל|أضف إلى السلة|أضف للسلة|افزودن به سبد|หยิบใส่ตะกร้า|thêm vào giỏ|mua ngay|カートに入れる|カートに追加
  かごに追加|加入购物车|加入購物車|立即购买|立即購買|장바구니 담기|구매하기`);

/** These turn "in stock" into its opposite. */
const NOT_NOW =
  wordsPattern(`not|no|none|soon|expected|due|will be|nicht|bald|demnächst|pas|bientôt|non|não|niet|binnenkort|inte|ej
  ikke|ei|nie|není|brak|nincs|nu este|nema|не|нет`);

/** What a short text says about stock. The negative phrases come first, because they contain the positive ones. */
export function availabilityIn(text: string): Availability | undefined {
  if (OUT_OF_STOCK.test(text) || NOTIFY.test(text)) return 'out_of_stock';
  if (PREORDER.test(text)) return 'preorder';
  if (IN_STOCK.test(text)) return NOT_NOW.test(text) ? 'out_of_stock' : 'in_stock';
  return AVAILABLE.test(text) ? 'in_stock' : undefined;
}
