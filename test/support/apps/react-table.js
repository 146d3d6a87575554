import { createElement as h, useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';

/** Fetches after a frame, shows a placeholder meanwhile, and puts rows straight in the table, as React allows. */
function Table() {
  const [rows, setRows] = useState([['P-0', 'Loading…']]);
  useEffect(() => {
    const token = /token=(\w+)/.exec(document.cookie)?.[1];
    requestAnimationFrame(async () => setRows(await (await fetch(`/rows.json?token=${token}`)).json()));
  }, []);
  const row = ([number, fee]) =>
    h('tr', { key: number }, h('td', { className: 'number' }, number), h('td', { className: 'fee' }, fee));
  return h('table', { id: 'permits' }, rows.map(row));
}

createRoot(document.querySelector('#app')).render(h(Table));
