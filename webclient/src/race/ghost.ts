// The recorded solve that a challenge is played against.

import { api } from "../api/api.ts";
import type { GameInfo, Ghost } from "../api/protocol.ts";
import type { Panel } from "../game/panel.ts";
import { nameOf } from "../game/players.ts";
import { t } from "../lib/i18n.ts";
import type { Entry } from "./standings.ts";
import "#messages/game";

/** The name of the ghost's player. There is none if their game is out of reach, or hidden from this viewer. */
export async function ghostNameOf({ ghost }: GameInfo): Promise<string | undefined> {
  if (!ghost?.game) return undefined;
  const summary = await api("GET", "/games/{id}", { path: { id: ghost.game } }).catch(() => undefined);
  const player = summary?.players.find(({ player }) => player === ghost.player);
  return player && nameOf(player);
}

/** The ghost as it stood at a time. */
export function ghostAt(ghost: Ghost, name: string | undefined, elapsed: number): Entry {
  const point = ghost.progress.findLastIndex(([at = 0]) => at <= elapsed);
  const finished = point === ghost.progress.length - 1;
  const marked = ghost.progress[point]?.[1] ?? 0;
  return {
    player: "ghost",
    name: name ?? t("game.ghost"),
    ghost: true,
    state: finished ? "solved" : "playing",
    connected: true,
    marked,
    sea: ghost.sea?.[point] ?? marked,
    mistakes: finished ? ghost.mistakes : 0,
    ...(finished && { result: { ...ghost, place: 0 } }),
  };
}

/** Keeps the ghost's name up to date. The server sends a roster when that player is renamed, banned or deleted. */
export class GhostName {
  name: string | undefined;
  private asked = 0;

  constructor(private readonly onChange: () => void) {}

  readonly follow: Panel = async ({ game }, message) => {
    if (this.asked > 0 && message?.type !== "roster" && message?.type !== "snapshot") return;
    const turn = ++this.asked;
    const name = await ghostNameOf(game);
    if (!name || name === this.name || turn !== this.asked) return;
    this.name = name;
    this.onChange();
  };
}
