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

export function drawPodium(podium: HTMLElement, standings: Standing[]): void {
  const steps = standings.filter(({ points }) => points > 0).slice(0, 3);
  podium.replaceChildren(
    ...steps.map((standing) =>
      el(
        "li",
        { "data-rank": standing.rank },
        el("bdi", {}, nameOf(standing)),
        el("div", { class: "step number" }, el("b", {}, String(standing.rank)), String(standing.points)),
      ),
    ),
  );
}
