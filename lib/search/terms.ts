/** Without case and accents, so that "cafe" finds "Café". */
export function fold(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();
}

export function termsOf(query: string): string[] {
  return fold(query).split(/\s+/).filter(Boolean);
}

/** `text` must be folded already. */
export function hasAll(text: string, terms: string[]): boolean {
  return terms.every((term) => text.includes(term));
}
