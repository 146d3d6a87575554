/** What `1200`, `$1,200.00` and `1.200 €` have in common; nothing for text that is more than an amount. */
export function digitsOf(text: string): string | undefined {
  return /^\D{0,4}\d[\d\s.,]*\D{0,4}$/.test(text.trim()) ? text.replace(/\D/g, '').replace(/(?<=.)0+$/, '') : undefined;
}
