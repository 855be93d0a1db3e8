// A party's standings as lanes, and its podium.

import { nameOf } from "../game/players.ts";
import { el } from "../lib/dom.ts";
import { t } from "../lib/i18n.ts";
import type { Lane } from "./lanes.ts";
import type { Party, Standing } from "./party.ts";
import "#messages/party";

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

/** The most names that fit above one step. The standings beside it have the rest. */
const MOST_NAMES = 12;

/** Players who share a rank share its step. */
export function drawPodium(podium: HTMLElement, standings: Standing[]): void {
  const steps = [1, 2, 3].flatMap((rank) => {
    const players = standings.filter((standing) => standing.rank === rank && standing.points > 0);
    if (!players[0]) return [];
    const names = players.slice(0, MOST_NAMES).map((player) => el("bdi", {}, nameOf(player)));
    const more = players.length - names.length;
    const step = el(
      "li",
      { "data-rank": rank },
      el("div", { class: "names" }, ...names, more > 0 ? el("span", {}, t("party.more", { count: more })) : ""),
      el("div", { class: "step number" }, el("b", {}, String(rank)), String(players[0].points)),
    );
    step.style.setProperty("--names", String(names.length));
    return step;
  });
  podium.replaceChildren(...steps);
}
