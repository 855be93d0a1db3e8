// Who is shown beside the board: the racers, the ghost, or for a watcher everyone.

import { find } from "../dom.ts";
import { t } from "../i18n.ts";
import { type Panel, show } from "./panel.ts";
import type { Ghost, Snapshot } from "./protocol.ts";
import type { Session } from "./session.ts";
import { type Entry, Standings } from "./standings.ts";
import "#messages/game";

const GHOST_FRAME_MS = 200;

export function rivals(session: Session): Panel {
  const list = find("#standings");
  const standings = new Standings(list);
  let timer = 0;

  function draw(now: Snapshot): void {
    const { game, you, phase } = now;
    const entries: Entry[] = now.players.map((player) =>
      player.player === you?.player ? { ...player, you: true, marks: "", marked: ownCount(session) } : player,
    );
    if (game.ghost) entries.push(ghostAt(game.ghost, phase === "finished" ? Infinity : session.elapsed));
    const started = phase !== "lobby" && !(game.abandoned && !now.elapsed);
    const visible = started && (entries.length > 1 || !you);
    show(list, visible);
    if (visible) standings.draw(entries, game, now.puzzle, you ? "places" : "seats");
    clearTimeout(timer);
    if (game.ghost && phase === "playing") timer = window.setTimeout(() => draw(now), GHOST_FRAME_MS);
  }
  return draw;
}

function ownCount({ now }: Session): number {
  return now?.you?.marks?.replaceAll(".", "").length ?? 0;
}

function ghostAt(ghost: Ghost, elapsed: number): Entry {
  const finished = elapsed >= (ghost.progress.at(-1)?.[0] ?? 0);
  return {
    player: "ghost",
    name: t("game.ghost"),
    ghost: true,
    state: finished ? "solved" : "playing",
    connected: true,
    marked: ghost.progress.findLast(([at = 0]) => at <= elapsed)?.[1] ?? 0,
    sea: 0,
    mistakes: finished ? ghost.mistakes : 0,
    ...(finished && { result: { ...ghost, place: 0 } }),
  };
}
