import { t } from "./i18n.ts";
import "#messages/list";

/** Such as "Ana, Ben and Cy". Intl.ListFormat would join them in English where a browser lacks the page's language. */
export function listOf(items: readonly string[]): string {
  const last = items.at(-1) ?? "";
  return items.length < 2 ? last : t("list.and", { others: items.slice(0, -1).join(t("list.comma")), last });
}
