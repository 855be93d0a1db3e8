import { el } from "./dom.ts";
import { clock } from "./format.ts";
import { figure, t } from "./i18n.ts";
import { toast } from "./toast.ts";
import "#messages/share";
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

export interface DailyResult {
  day: string;
  size: number;
  seconds: number;
  mistakes: number;
  score: number;
  streak?: number | undefined;
  assisted?: boolean | undefined;
  /** Why the result is on no table, if it is on none. */
  unranked?: string | undefined;
}

/** A daily's result to post anywhere. It tells nothing of the board, and links to the daily, not to the game. */
export function dailyText(result: DailyResult): string {
  const { day, size, seconds, mistakes, score, streak = 0, assisted, unranked } = result;
  const archive = unranked === "archive";
  // A guest's solve and a held one are fair tries, which may count yet.
  const label = archive ? t("share.archive") : unranked && !["guest", "held"].includes(unranked) && t("share.unranked");
  const figures = [
    `⏱️ ${clock(seconds)}`,
    `❌ ${mistakes}`,
    `⭐ ${figure(score)}`,
    assisted && "💡",
    streak > 1 && !archive && `🔥 ${streak}`,
  ];
  return [
    `🏝️ ${t("site.daily-result", { day, size })}${label ? ` (${label})` : ""}`,
    figures.filter(Boolean).join("  "),
    `${location.origin}/daily?size=${size}${archive ? `&day=${day}` : ""}`,
  ].join("\n");
}
