// A player's name and colour.

import type { Player } from "../api/protocol.ts";
import { t } from "../lib/i18n.ts";
import { seatOf } from "./update.ts";
import "#messages/game";

type Named = Pick<Player, "name" | "computer">;

export function nameOf(player: Named): string {
  if (player.computer) return t("game.computer", { level: player.computer });
  return player.name || t("game.nameless");
}

/** A name to put in a sentence. Unicode isolates keep a right-to-left name from reordering the words around it. */
export function mention(player: Named): string {
  return isolate(nameOf(player));
}

export function isolate(name: string): string {
  return `\u2068${name}\u2069`;
}

const PALETTE = 8;
const GOLDEN_ANGLE = 137.508;

/** A player's colour. Seats beyond the palette get darker colours, with hues spread by the golden angle. */
export function colourOf({ player }: Pick<Player, "player">): string {
  const seat = seatOf(player) || 1;
  if (seat <= PALETTE) return `var(--seat-${seat - 1})`;
  const hue = ((seat * GOLDEN_ANGLE) % 360).toFixed(1);
  return `hsl(${hue} 70% var(--seat-lightness))`;
}
