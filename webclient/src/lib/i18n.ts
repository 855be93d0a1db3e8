type Message = string | Partial<Record<Intl.LDMLPluralRule, string>>;
type Params = Record<string, string | number>;

const messages: Record<string, Message> = {};

/** Called by the module that the bundler makes for each `import "#messages/GROUP"`. */
export function addMessages(group: Record<string, Message>): void {
  Object.assign(messages, group);
}

export const language = globalThis.document?.documentElement.lang ?? "en";
const plurals = new Intl.PluralRules(language);

/** A number as the page's language writes it, such as 9,500. */
export function formatNumber(value: number): string {
  return value.toLocaleString(language);
}

export function hasMessage(key: string): boolean {
  return key in messages;
}

/** The message in the page's language, with each {{.name}} filled in. `count` picks the plural form. */
export function t(key: string, params: Params = {}): string {
  const message = messages[key];
  const text = typeof message === "object" ? (message[plurals.select(Number(params.count))] ?? message.other) : message;
  if (text === undefined) {
    console.error(`Missing translation: ${key}`);
    return key;
  }
  return text.replace(/\{\{\.(\w+)\}\}/g, (_, name: string) => String(params[name] ?? ""));
}
