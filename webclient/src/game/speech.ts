// Announces the game's events to screen readers. Cells are not announced here, since they have labels.

import type { Phase } from "../api/protocol.ts";
import { liveErrors } from "../board/rules.ts";
import { placeOf } from "../board/view.ts";
import { announce } from "../lib/draw.ts";
import { t } from "../lib/i18n.ts";
import type { Panel } from "./panel.ts";
import { mention } from "./players.ts";
import type { Session } from "./session.ts";
import { isRelaxed, type Settings } from "./settings.ts";
import { summaryOf } from "./words.ts";
import "#messages/game";

const PLACES_SPOKEN = 10;

export function speech(session: Session, settings: Settings): Panel {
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
    // One stroke can cause dozens of errors, so only the first new one is announced.
    announce(errors.find((error) => !before.includes(error)) ?? "");
    if (before.length > 0 && errors.length === 0) announce(t("game.errors-gone"));
  }

  return (snapshot, message) => {
    if (phase === "countdown" && snapshot.phase === "playing") announce(t("game.go"));
    phase = snapshot.phase;
    sayErrors();
    const count = isRelaxed(settings, snapshot.game) ? undefined : session.me?.mistakes;
    if (count !== undefined && mistakes !== undefined && count > mistakes) announce(t("game.mistake-count", { count }));
    mistakes = count;
    if (message?.type !== "finished" || message.player === snapshot.you?.player) return;
    // The banner announces a shared board's finish. In a large race, only the first places are announced.
    if (snapshot.game.rules.shared || message.place > PLACES_SPOKEN) return;
    const player = snapshot.players.find(({ player }) => player === message.player);
    if (player) announce(`${t("game.has-finished", { name: mention(player) })} ${summaryOf(message)}`);
  };
}
