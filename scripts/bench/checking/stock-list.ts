export const stockList = {
  item: '#stock tbody tr',
  key: ['sku'],
  fields: [
    { name: 'sku', selector: '.sku' },
    { name: 'name', selector: '.name' },
    { name: 'price', selector: '.price', type: 'money' },
  ],
};

/** A table whose first `changing` rows have another price in each version. */
export function stockPage(rows: number, version: number, changing = 1): string {
  const body = Array.from({ length: rows }, (_, row) => {
    const price = `$${(row % 900) + 10 + (row < changing ? version : 0)}.50`;
    return `<tr><td class="sku">S-${row}</td><td class="name">Spare part ${row}</td><td class="price">${price}</td></tr>`;
  });
  const head = '<thead><tr><th>SKU</th><th>Name</th><th>Price</th></tr></thead>';
  return `<!doctype html><html lang="en"><title>Stock</title><table id="stock">${head}<tbody>${body.join('\n')}</tbody></table>`;
}
