// Who marked what on a shared board.

import type { Player } from "../api/protocol.ts";
import type { Overlay } from "../board/overlay.ts";
import { colourOf, mention } from "../game/players.ts";
import { seatOf } from "../game/update.ts";
import { t } from "../lib/i18n.ts";
import "#messages/game";

/** The marked cells that a player was the last to change. `authors` has a seat's number for each cell. */
export function cellsOf({ player }: Player, authors: readonly number[], marks: string): number[] {
  const seat = seatOf(player);
  return authors.flatMap((author, cell) => (author === seat && marks[cell] !== "." ? [cell] : []));
}

/** A corner in its author's colour on each mark. */
export function authorBadges(authors: readonly number[], marks: string, players: readonly Player[]): Overlay[] {
  return players.map((player) => ({
    kind: "badge",
    cells: cellsOf(player, authors, marks),
    color: colourOf(player),
    says: t("game.marked-by", { name: mention(player) }),
  }));
}
