import { clock } from "../lib/format.ts";
import { figure, t } from "../lib/i18n.ts";
import "#messages/share";
import "#messages/site";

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
