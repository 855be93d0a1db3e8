import { clock } from "../lib/format.ts";
import { formatNumber, t } from "../lib/i18n.ts";
import { linkTo } from "../lib/reach.ts";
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
  /** Why the result is not on a leaderboard, if it is not. */
  unranked?: string | undefined;
}

/** A daily's result as text to share. It has no spoilers, and links to the daily and not to the game. */
export function dailyText(result: DailyResult): string {
  const { day, size, seconds, mistakes, score, streak = 0, assisted, unranked } = result;
  const archive = unranked === "archive";
  // A guest's solve, or one that is held for review, may still be ranked later, so it is not labelled unranked.
  const label = archive
    ? t("share.archive")
    : unranked && !["guest", "managed", "held"].includes(unranked) && t("share.unranked");
  const figures = [
    `⏱️ ${clock(seconds)}`,
    `❌ ${mistakes}`,
    `⭐ ${formatNumber(score)}`,
    assisted && "💡",
    streak > 1 && !archive && `🔥 ${streak}`,
  ];
  return [
    `🏝️ ${t("site.daily-result", { day, size })}${label ? ` (${label})` : ""}`,
    figures.filter(Boolean).join("  "),
    linkTo(`/daily?size=${size}${archive ? `&day=${day}` : ""}`),
  ].join("\n");
}
