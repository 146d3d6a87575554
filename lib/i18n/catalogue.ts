type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };
type Message = string | Plural;
export type Parameters = Record<string, string | number>;

/**
 * Makes the translator for one area of the product. English is complete; another language may be partial.
 * `browser.i18n` is not used because the offscreen document, where checks run, does not have it.
 */
export function catalogue<Key extends string>(
  languages: { en: Record<Key, Message> } & Record<string, Partial<Record<NoInfer<Key>, Message>>>,
): (key: Key, parameters?: Parameters) => string {
  const preferred = globalThis.navigator?.language.split('-')[0] ?? 'en';
  const language = preferred in languages ? preferred : 'en';
  let plurals: Intl.PluralRules | undefined;

  function template(message: Message, count: number): string {
    if (typeof message === 'string') return message;
    plurals ??= new Intl.PluralRules(language);
    return message[plurals.select(count)] ?? message.other;
  }

  return (key, parameters = {}) =>
    template(languages[language]?.[key] ?? languages.en[key], Number(parameters.count)).replace(
      /\{(\w+)\}/g,
      (placeholder, name: string) => parameters[name]?.toLocaleString() ?? placeholder,
    );
}
