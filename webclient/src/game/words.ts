// Titles of games and summaries of results.

import type { GameInfo, Result } from "../api/protocol.ts";
import { clock } from "../lib/format.ts";
import { hasMessage, t } from "../lib/i18n.ts";
import "#messages/difficulty";
import "#messages/game";

/** Use it only to choose text. What a game allows comes from `rules` and `may`. */
export function isQuickMatch({ kind }: GameInfo): boolean {
  return kind === "match" || kind === "rated";
}

/** Such as "Race · 8×8 · Medium". A kind with no message, such as solo or one that is newer than the page, is left out. */
export function titleOf(game: GameInfo): string {
  const kind = `game.kind-${game.kind}`;
  return [
    hasMessage(kind) && t(kind, { round: game.round ?? "" }),
    `${game.width}×${game.height}`,
    game.difficulty && !game.day && t(`difficulty.${game.difficulty}`),
    game.kind === "archive" && game.day,
  ]
    .filter(Boolean)
    .join(" · ");
}

export function summaryOf({ seconds, mistakes }: Pick<Result, "seconds" | "mistakes">): string {
  return `${clock(seconds)} · ${mistakes ? t("game.mistake-count", { count: mistakes }) : t("game.no-mistakes")}`;
}
