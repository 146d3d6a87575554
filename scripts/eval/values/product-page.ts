import { readProduct } from '@/lib/extract/product/read-product';
import type { Row } from '@/lib/model/record';

export function readProductPage(html: string, url: string): Row {
  return readProduct(new DOMParser().parseFromString(html, 'text/html'), url);
}
