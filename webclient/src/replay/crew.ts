// The people of a co-op, each with their colour and their share of the board's marks.

import { colourOf, nameOf } from "../game/players.ts";
import { el } from "../lib/dom.ts";
import { setText } from "../lib/draw.ts";
import { t } from "../lib/i18n.ts";
import { cellsOf } from "../together/authors.ts";
import type { Timeline } from "./timeline.ts";
import "#messages/game";
import "#messages/replay";

/** Fills `list`, and returns a function that brings it to a moment. */
export function crew(list: HTMLElement, timeline: Timeline): (time: number, authors: number[], marks: string) => void {
  const rows = timeline.replay.players.map((player) => {
    const status = el("span", { class: "muted number" });
    const row = list.appendChild(el("li", {}, el("bdi", {}, nameOf(player)), status));
    row.style.setProperty("--seat", colourOf(player));
    return { player, status };
  });
  return (time, authors, marks) => {
    for (const { player, status } of rows) {
      const share = t("replay.share", { count: cellsOf(player, authors, marks).length });
      const gone = player.state === "gave-up" && timeline.isOver(player, time);
      setText(status, gone ? `${share} · ${t("game.away-gave-up")}` : share);
    }
  };
}
