import { wordsPattern } from '@/lib/normalise/phrases';

// Names are those of classes and ids; words are what the shopper reads.

export const PRICE_NAME = /price|preis|prix|precio|prezzo|preco|prijs|pris\b|cena|fiyat|hinta|cost\b|amount/;

export const CURRENT_NAME =
  /(?:current|final|sales?|special|now|new|our|main|actual|offer|deal|selling|product)-*price|price-*(?:current|final|sale|now|new|main|value)|to-pay/;

export const FORMER_NAME =
  /(?:^|[ -])(?:old|was|former|previous|prev|original|orig|list|regular|rrp|msrp|uvp|before|compare(?:-at)?|retail|market)-*price|price[a-z-]*-(?:old|was|former|previous|original|rrp|before|compare)\b|(?:^| )(?:old|was|rrp|msrp)(?: |$)/;

export const OTHER_NAME =
  /shipping|delivery|saving|(?:^|[ -])save|instal+ment|financ|monthly|per-unit|unit-price|price-unit|price-per|warranty|coupon|credit|tier/;

export const FORMER_WORD =
  wordsPattern(`was|rrp|msrp|list price|original price|old price|compare at|retail price|previously
  uvp|statt|vorher|bisher|prix conseillé|ancien prix|au lieu de|antes|pvpr|precio anterior|prezzo consigliato
  prezzo di listino|invece di|adviesprijs|běžná cena|původní cena|bežná cena|старая цена|原價|原价|定價|定価|市價|建議售價
  参考価格`);

/** The price to pay, unless a lower one stands beside it. */
export const REGULAR_WORD = wordsPattern(`regular|reg|normal|normalpreis|normaler preis|prix habituel|precio habitual
  cena regularna|通常価格|정가`);

export const PLAIN_LABEL =
  /^\P{L}*$|\b(?:now|sale|special|our|offer|deal|jetzt|nur|angebot|ahora|oferta|promo)|^price\W*$/iu;

export const OTHER_WORD =
  wordsPattern(`save|saving|savings|off|shipping|delivery|postage|over|orders|spend|month|mo|monthly
  payments|installments|instalments|deposit|coupon|voucher|gift card|cashback|sparen|ersparnis|versand|versandkosten
  monat|monatlich|pfand|livraison|économisez|mois|éco-participation|dont|envío|ahorra|ahorras|cuotas|mes|frete|juros
  spedizione|risparmi|rate|verzending|dostawa|raty|doprava|ušetříte|доставка|скидка|экономия|送料|運費|运费|每期|分期|배송비
  estimate|starting bid`);

/** "Plus shipping" after an amount describes the price, where "shipping" alone would describe the amount. */
export const PRICE_NOTE = /^\s*(?:[+&(*,]|plus|and|with|free|in[ck]l|excl|zzgl).*/i;

export const PER_UNIT = /^\)? ?(?:\/|per |pro |par ) ?(?:\d+ ?)?(?:kg|g|l|ml|m|oz|lb|fl|count|liter|litre)\b/i;
