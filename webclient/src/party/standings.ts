// A party's standings as lanes, and its podium.

import { el } from "../dom.ts";
import { nameOf } from "../game/words.ts";
import type { Lane } from "./lanes.ts";
import type { Party, Standing } from "./party.ts";

/** With `beforeLast`, the standings are as they were before the latest counted round. */
export function standingLanes({ standings, phase }: Party, beforeLast = false): Lane[] {
  const total = ({ points, last }: Standing) => points - (beforeLast ? (last?.points ?? 0) : 0);
  const most = Math.max(1, standings[0]?.points ?? 0);
  return standings
    .toSorted((a, b) => total(b) - total(a) || a.member - b.member)
    .map((standing) => ({
      key: standing.member,
      name: nameOf(standing),
      place: beforeLast || standing.points === 0 ? 0 : standing.rank,
      share: total(standing) / most,
      value: phase === "waiting" ? "" : String(total(standing)),
      note: standing.last && phase !== "racing" ? `+${standing.last.points}` : "",
    }));
}

/** Players who share a rank share its step. */
export function drawPodium(podium: HTMLElement, standings: Standing[]): void {
  const steps = [1, 2, 3].flatMap((rank) => {
    const players = standings.filter((standing) => standing.rank === rank && standing.points > 0);
    if (!players[0]) return [];
    const names = el("div", { class: "names" }, ...players.map((player) => el("bdi", {}, nameOf(player))));
    names.style.setProperty("--names", String(players.length));
    const step = el("div", { class: "step number" }, el("b", {}, String(rank)), String(players[0].points));
    return el("li", { "data-rank": rank }, names, step);
  });
  podium.replaceChildren(...steps);
}
