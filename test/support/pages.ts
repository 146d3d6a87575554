export function page(body, { title = 'Permits', lang = 'en' } = {}) {
  return `<!doctype html><html lang="${lang}"><head><title>${title}</title></head><body><h1>${title}</h1>${body}</body></html>`;
}

/** A table of `[number, fee]` rows. */
export function permits(rows, after = '') {
  const body = rows.map(([number, fee]) => `<tr><td class="number">${number}</td><td class="fee">${fee}</td></tr>`);
  const head = '<thead><tr><th>Number</th><th>Fee</th></tr></thead>';
  return page(`<table id="permits">${head}<tbody>${body.join('')}</tbody></table>${after}`);
}

export function numbered(count, from = 1) {
  return Array.from({ length: count }, (_, index) => [`P-${from + index}`, `$${from + index}0`]);
}

export const permitList = {
  item: '#permits tbody tr',
  key: ['number'],
  fields: [
    { name: 'number', selector: 'td.number' },
    { name: 'fee', selector: 'td.fee', type: 'money' },
  ],
};

export const priceField = { fields: [{ name: 'price', selector: '#p', type: 'money' }] };

export function priced(price) {
  return page(`<p>Price: <b id="p">${price}</b></p>`, { title: 'Kettle' });
}
