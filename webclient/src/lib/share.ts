import { el } from "./dom.ts";
import { t } from "./i18n.ts";
import { toast } from "./toast.ts";
import "#messages/site";

/** Puts text on the clipboard and says so. */
export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A site on plain HTTP, as on a home network, has no clipboard API.
    if (!copyBySelection(text)) {
      prompt(t("site.copy-by-hand"), text);
      return;
    }
  }
  toast(t("site.copied"));
}

function copyBySelection(text: string): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const holder = el("textarea", { class: "visually-hidden", readonly: true }, text);
  // Whatever is outside an open dialog cannot be selected.
  (focused?.closest("dialog") ?? document.body).append(holder);
  holder.select();
  const copied = document.execCommand("copy");
  holder.remove();
  focused?.focus();
  return copied;
}

/** Opens a phone's share sheet. Elsewhere it copies the text. */
export async function share(text: string): Promise<void> {
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return copy(text);
  try {
    await navigator.share({ text });
  } catch (error) {
    if ((error as DOMException).name !== "AbortError") await copy(text);
  }
}
