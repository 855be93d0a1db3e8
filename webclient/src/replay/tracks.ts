// The boards that a replay shows: one for each player, one for a whole co-op, and the ghost of a challenge.

import { api } from "../api/api.ts";
import type { Replay } from "../api/protocol.ts";
import { nameOf } from "../game/players.ts";
import { seatOf } from "../game/update.ts";
import { t } from "../lib/i18n.ts";
import type { Recorded, Track } from "./timeline.ts";
import "#messages/replay";

/** Fetches a replay without its lists of errors. They can be most of its size, and the page computes them itself. */
export function fetchReplay(id: string) {
  return api("GET", "/games/{id}/replay", { path: { id }, query: { errors: "false" } });
}

/** Merges the moves on a shared board into one track, in the order that the server's review uses. */
function together(first: Recorded, players: readonly Recorded[]): Track {
  let latest = 0;
  const moves = players
    .flatMap(({ player, moves = [] }) => moves.map((move) => ({ ...move, author: seatOf(player) })))
    .sort((a, b) => (a.order ?? 0) - (b.order ?? 0))
    .map((move) => {
      // A move that was made offline took effect only after those that others made meanwhile.
      latest = Math.max(latest, move.at);
      return { ...move, at: latest };
    });
  const last = players.find(({ state }) => state === "solved") ?? first;
  const ended = Math.max(...players.map(({ ended = 0 }) => ended));
  return { ...last, name: t("replay.together"), ended, moves };
}

export function tracksOf({
  game,
  players,
}: Pick<Replay, "players"> & { game: Pick<Replay["game"], "rules"> }): Track[] {
  const [first] = players;
  return game.rules.shared && first ? [together(first, players)] : players;
}

/** The solve that a challenge was played against, unless its game is gone or hidden from this viewer. */
export async function ghostTrack({ game: { ghost } }: Replay): Promise<Track | undefined> {
  const source = ghost?.game ? await fetchReplay(ghost.game).catch(() => undefined) : undefined;
  const solver = source?.players.find(({ player }) => player === ghost?.player);
  if (!source || !solver?.moves) return undefined;
  const [track = solver] = source.game.rules.shared ? tracksOf(source) : [];
  return { ...track, player: "ghost", name: nameOf(solver), ghost: true };
}
