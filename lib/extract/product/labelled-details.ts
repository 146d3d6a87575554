import { anyOf, phrasesOf } from '@/lib/normalise/phrases';
import type { Claim } from './claim';
import { nearness, type Snippet } from './snippets';
import { statedCode, statedGtin } from './stated';

/** A label, alone or followed by its value. */
function labelPattern(labels: string): RegExp {
  return new RegExp(`^[(|•]? ?${anyOf(phrasesOf(labels))}(?![a-zа-я])[ .:：#№°-]*(.*)$`, 'iu');
}

const SKU =
  labelPattern(`sku|sku number|sku code|asin|item|item number|item no|item code|item id|product code|product number|product no
  product id|article number|article no|art. no|art.no|stock code|stock number|stock no|catalog number|catalogue number|web code|web id
  internet|listing id|ad id|style|style number|code|ref|reference|artikelnummer|artikel-nr|artikelnr|art.-nr|art.nr|art. nr|art-nr
  bestellnummer|bestell-nr|produktnummer|référence|réf|code article|code produit|numéro d'article|ugs|referencia|referência|código|cód|cod
  código de producto|código do produto|codice|codice articolo|codice prodotto|cod produs|productcode|varenummer|varenr|tuotenumero
  tuotekoodi|kod produktu|nr katalogowy|numer katalogowy|nr ref|indeks|kod|kód|kód produktu|kód zboží|kód tovaru|katalogové číslo
  cikkszám|šifra|šifra artikla|šifra proizvoda|ürün kodu|stok kodu|κωδικός|κωδικός προϊόντος|артикул|арт|код товара|код товару|код
  מק"ט|מק״ט|رمز المنتج|کد محصول|รหัสสินค้า|mã sản phẩm|商品番号|商品コード|品番|商品编号|商品編號|商品貨號|货号|貨號|상품코드|상품번호`);
const GTIN = labelPattern(
  'gtin|gtin-13|ean|ean13|ean-13|ean code|kod ean|code ean|upc|isbn|isbn-13|barcode|jan|janコード|штрихкод',
);
const BRAND =
  labelPattern(`brand|brand name|manufacturer|marke|hersteller|marque|fabricant|marca|fabricante|merk|märke|varumärke|marka
  producent|značka|výrobce|márka|бренд|производитель|виробник|ブランド|メーカー|品牌|브랜드`);
const CODE = /^(?=[\w./-]*\d)[a-z\d][\w./-]{1,38}[a-z\d](?=$|[ ,;|)]|\.$)/i;

function labelled(snippets: Snippet[], label: RegExp, read: (text: string) => string | undefined): string | undefined {
  const found = snippets.flatMap((snippet, index) => {
    const rest = snippet.text.length < 80 ? label.exec(snippet.text)?.[1] : undefined;
    if (rest === undefined) return [];
    const next = snippets.slice(index + 1, index + 3).find(({ text }) => /[\p{L}\d]/u.test(text));
    // "Brand new" is no label.
    const isSentence = label === BRAND && rest !== '' && !/[:：]/.test(snippet.text);
    const value = isSentence ? undefined : read(rest || (next?.text.replace(/^[ :：#]+/, '') ?? ''));
    return value ? [{ value, nearness: nearness(snippet) }] : [];
  });
  return found.sort((a, b) => b.nearness - a.nearness)[0]?.value;
}

const CODE_NAME = /\bsku\b|(?:product|item|article)[-_]*(?:sku|reference|ref|code|number)\b/i;

/** A code without a label, in an element whose attributes say what it is. */
function namedCode(snippets: Snippet[]): string | undefined {
  return snippets.find(
    (snippet) =>
      nearness(snippet) > 0.4 &&
      CODE.exec(snippet.text)?.[0] === snippet.text &&
      [...snippet.element.attributes].some(({ value }) => CODE_NAME.test(value)),
  )?.text;
}

/** The details that a page lists under labels, in a table or in running text. */
export function labelledClaim(snippets: Snippet[]): Claim {
  return {
    sku: labelled(snippets, SKU, (text) => statedCode(CODE.exec(text)?.[0])) ?? namedCode(snippets),
    gtin: labelled(snippets, GTIN, (text) => statedGtin(/^[\d-]+/.exec(text)?.[0])),
    brand: labelled(snippets, BRAND, (text) => (text.length <= 40 && !text.endsWith(':') && text) || undefined),
  };
}
