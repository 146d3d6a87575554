export const parse = (html) => new DOMParser().parseFromString(html, 'text/html');

/** The innermost element whose text is exactly this. */
export const withText = (page, text) => [...page.body.querySelectorAll('*')].findLast((at) => at.textContent === text);
