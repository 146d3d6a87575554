/** Whether the key belongs to a text box, and so is no shortcut. */
export function isTyping({ target }: KeyboardEvent): boolean {
  return (target as Element).matches('input:not([type=checkbox]), textarea');
}
