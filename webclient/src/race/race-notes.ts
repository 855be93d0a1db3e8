// The notices that only some races come to need. Each is loaded then.

import { lazyPanel } from "../game/lazy-panel.ts";
import type { Panel } from "../game/panel.ts";
import type { Session } from "../game/session.ts";

let shown: Session | undefined;

/** Whether any of the player's moves on this page have not reached the server, or reached it after the end. */
export function hasUncountedMoves(): boolean {
  return shown !== undefined && (shown.lostMoves || shown.outbox.moves.length > 0);
}

export function raceNotes(session: Session): Panel[] {
  shown = session;
  const redraw = () => session.onChange();
  return [
    lazyPanel(
      ({ players }) => session.lostMoves || (!session.solving && players.some(({ awaited }) => awaited)),
      async () => (await import("./awaited.ts")).awaitedNote(session),
      redraw,
    ),
    lazyPanel(
      ({ game }) => game.rules.forfeit && game.outcome && session.solving,
      async () => (await import("./decided-rating.ts")).decidedRating(session),
      redraw,
    ),
  ];
}
