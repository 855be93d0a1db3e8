// The recorded solve that a challenge is played against.

import { api } from "../api.ts";
import { t } from "../i18n.ts";
import type { GameInfo, Ghost } from "./protocol.ts";
import type { Entry } from "./standings.ts";
import { nameOf } from "./words.ts";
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

/** Returns a function that gives the ghost's name once it is known, and asks for it the first time. */
export function ghostNamer(onKnown: () => void): (game: GameInfo) => string | undefined {
  let name: string | undefined;
  let asked = false;
  const ask = async (game: GameInfo) => {
    asked = true;
    name = await ghostNameOf(game);
    if (name) onKnown();
  };
  return (game) => {
    if (!asked) ask(game);
    return name;
  };
}
