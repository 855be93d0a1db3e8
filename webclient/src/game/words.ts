// Games, players and deductions in words.

import { ANY_SIZE, type Puzzle } from "../board/puzzle.ts";
import { clock } from "../format.ts";
import { hasMessage, t } from "../i18n.ts";
import type { GameInfo, Player, Result, Step } from "./protocol.ts";
import "#messages/board";
import "#messages/difficulty";
import "#messages/game";
import "#messages/hint";

type Named = Pick<Player, "name" | "computer">;

export function nameOf(player: Named): string {
  if (player.computer) return t("game.computer", { level: player.computer });
  return player.name || t("game.nameless");
}

/** A name to put in a sentence. The isolates keep one written right to left from reordering the rest. */
export function mention(player: Named): string {
  return isolate(nameOf(player));
}

export function isolate(name: string): string {
  return `\u2068${name}\u2069`;
}

/** For wording only. */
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

/** A deduction in a sentence: where to look, or why the answer follows. */
export function explain(step: Step, puzzle: Puzzle, stage: "look" | "why"): string {
  const technique = hasMessage(`hint.${step.technique}-${stage}`) ? step.technique : "other";
  const clue = puzzle.clues[step.reason?.[0] ?? -1];
  return t(`hint.${technique}-${stage}`, {
    clue: clue === ANY_SIZE ? "?" : (clue ?? 0),
    mark: t(`board.${step.mark}`),
    opposite: t(step.mark === "sea" ? "board.island" : "board.sea"),
  });
}
