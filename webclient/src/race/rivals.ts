// Who is shown beside the board: the racers, the ghost, or for a watcher everyone.

import type { Snapshot } from "../api/protocol.ts";
import type { Panel } from "../game/panel.ts";
import type { Session } from "../game/session.ts";
import { find } from "../lib/dom.ts";
import { setText, show } from "../lib/draw.ts";
import { t } from "../lib/i18n.ts";
import { type GhostName, ghostAt } from "./ghost.ts";
import { raceNotes } from "./race-notes.ts";
import { type Entry, Standings } from "./standings.ts";
import "#messages/game";

const GHOST_FRAME_MS = 200;
/** With more racers than this, only the leaders and the viewer are listed until all are asked for. */
const CROWD = 10;
const LEADERS = 6;

export function rivals(session: Session, ghost: GhostName): Panel {
  const [list, toggle] = [find("#standings"), find("#all-racers")];
  const standings = new Standings(list);
  let showsAll = false;
  let timer = 0;
  toggle.addEventListener("click", () => {
    showsAll = !showsAll;
    session.onChange();
  });

  function draw(snapshot: Snapshot): void {
    const { game, you, phase } = snapshot;
    const entries = entriesOf(snapshot);
    if (game.ghost) entries.push(ghostAt(game.ghost, ghost.name, phase === "finished" ? Infinity : session.elapsed));
    const started = phase !== "lobby" && !(game.abandoned && !snapshot.elapsed);
    const visible = started && (entries.length > 1 || !you);
    const crowded = entries.length > CROWD;
    show(list, visible);
    show(toggle, visible && crowded);
    setText(toggle, showsAll ? t("game.leaders-only") : t("game.all-racers", { count: entries.length }));
    if (visible && crowded) {
      const listed = entries
        .sort(byStanding)
        .filter((entry, i) => showsAll || i < LEADERS || entry.you || entry.player === standings.enlarged);
      standings.draw(listed, game, snapshot.puzzle, "seats");
    } else if (visible) {
      standings.draw(entries, game, snapshot.puzzle, you ? "places" : "seats");
    }
    clearTimeout(timer);
    if (game.ghost && phase === "playing") timer = window.setTimeout(() => draw(snapshot), GHOST_FRAME_MS);
  }
  const panels = [draw, ...raceNotes(session)];
  return (snapshot, message) => {
    for (const panel of panels) panel(snapshot, message);
  };
}

function entriesOf({ game, players, you }: Snapshot): Entry[] {
  if (game.rules.shared) {
    // A shared game has one board. Its players already see it, so only a watcher gets a card.
    const board = players.find(({ state }) => state === "playing" || state === "solved") ?? players[0];
    return board && !you ? [{ ...board, player: "p1", name: t("game.shared-board"), connected: true }] : [];
  }
  const count = (mark: string) => (you?.marks ?? "").split(mark).length - 1;
  return players
    .filter(({ why, player }) => why !== "removed" || player === you?.player)
    .map((player) =>
      player.player === you?.player
        ? { ...player, you: true, marks: "", sea: count("#"), marked: count("#") + count("o") }
        : player,
    );
}

/** Finishers by their place, then those who still solve by their sea, then those who are out. */
function byStanding(a: Entry, b: Entry): number {
  const place = ({ result }: Entry) => result?.place ?? Number.MAX_SAFE_INTEGER;
  const out = ({ state }: Entry) => Number(state !== "playing");
  return place(a) - place(b) || out(a) - out(b) || b.sea - a.sea;
}
