import { createElement as h, useEffect, useRef, useState } from 'react';
import { createRoot } from 'react-dom/client';

/** Loads ten tall rows whenever the end of the list comes into view. */
function List() {
  const [rows, setRows] = useState([]);
  const end = useRef(null);
  useEffect(() => {
    const observer = new IntersectionObserver(async ([{ isIntersecting }]) => {
      if (!isIntersecting) return;
      observer.disconnect();
      const more = await (await fetch(`/more.json?from=${rows.length}`)).json();
      if (more.length > 0) setRows([...rows, ...more]);
    });
    observer.observe(end.current);
    return () => observer.disconnect();
  }, [rows]);
  const items = rows.map((name) => h('li', { key: name, style: { height: 300 } }, name));
  return [h('ul', { key: 'list' }, items), h('div', { key: 'end', ref: end })];
}

createRoot(document.querySelector('#app')).render(h(List));
