// What a screen reader hears of the game's events. Cells speak for themselves, through their labels.

import { liveErrors } from "../board/rules.ts";
import { placeOf } from "../board/view.ts";
import { t } from "../i18n.ts";
import { announce, type Panel } from "./panel.ts";
import type { Phase } from "./protocol.ts";
import type { Session } from "./session.ts";
import { mention, summaryOf } from "./words.ts";
import "#messages/game";

export function speech(session: Session): Panel {
  let phase: Phase | undefined;
  let mistakes: number | undefined;
  let errors: string[] = [];

  function sayErrors(): void {
    const board = session.board;
    if (!board || board.inStroke) return;
    const before = errors;
    errors = liveErrors(board.puzzle, board.marks).map(
      ({ flaw, cells }) => `${t(`game.flaw-${flaw}`)} (${placeOf(board.puzzle, Math.min(...cells))})`,
    );
    // One stroke can make dozens, and the first is enough to send the player back.
    announce(errors.find((error) => !before.includes(error)) ?? "");
    if (before.length > 0 && errors.length === 0) announce(t("game.errors-gone"));
  }

  return (now, message) => {
    if (phase === "countdown" && now.phase === "playing") announce(t("game.go"));
    phase = now.phase;
    sayErrors();
    const count = session.me?.mistakes;
    if (count !== undefined && mistakes !== undefined && count > mistakes) announce(t("game.mistake-count", { count }));
    mistakes = count;
    if (message?.type !== "finished" || message.player === now.you?.player) return;
    const player = now.players.find(({ player }) => player === message.player);
    if (player) announce(`${t("game.has-finished", { name: mention(player) })} ${summaryOf(message)}`);
  };
}
