// Where a solve went wrong or slowed down, and the deduction that was there to be made.

import { api, errorText } from "../api/api.ts";
import type { Replay, Step } from "../api/protocol.ts";
import { placeOf } from "../board/view.ts";
import { nameOf } from "../game/players.ts";
import { explain } from "../hints/words.ts";
import { drillLink, noteStalls } from "../learn/progress.ts";
import { el, find } from "../lib/dom.ts";
import { show } from "../lib/draw.ts";
import { clock } from "../lib/format.ts";
import { t } from "../lib/i18n.ts";
import type { Track } from "./timeline.ts";
import "#messages/board";
import "#messages/replay";

/** A position to study: a player's board just before their move `n`. */
export interface Moment {
  player: string;
  n: number;
  at: number;
  /** The deduction that was there to be made. */
  step?: Step | undefined;
  /** The cells to ring as wrong. */
  errors?: number[] | undefined;
}

interface Advice {
  step?: Step;
  wrong?: number[];
}

export function review(
  replay: Replay,
  tracks: readonly Track[],
  you: string | undefined,
  study: (moment: Moment, button: Element) => void,
): void {
  const { game, puzzle } = replay;
  const list = find("#moments");
  const status = find("#review-status");
  const picker = find<HTMLSelectElement>("#reviewed");
  const players = tracks.filter(({ moves, state }) => moves && state !== "playing");
  picker.append(
    ...players.map((player) => el("option", { value: player.player, selected: player.player === you }, nameOf(player))),
  );
  show(picker, players.length > 1);

  /** One entry of the review. If the board had a wrong mark it shows that, since no deduction is valid there. */
  function item(title: string, position: Moment, { step, wrong = [] }: Advice): HTMLElement {
    const errors = [...(position.errors ?? []), ...wrong];
    const moment = wrong.length > 0 ? { ...position, errors } : { ...position, step };
    const available = step ? t("replay.available", { why: explain(step, puzzle, "why") }) : "";
    const button = el(
      "button",
      { type: "button", "aria-pressed": "false" },
      el("span", { class: "badge number" }, clock(moment.at / 1000)),
      el("strong", {}, title),
      el("span", { class: "lesson" }, wrong.length > 0 ? t("replay.wrong-marks", { count: wrong.length }) : available),
    );
    button.addEventListener("click", () => study(moment, button));
    return el("li", {}, button, (moment.step && drillLink(moment.step.technique)) ?? "");
  }

  async function load(): Promise<void> {
    const player = picker.value;
    list.replaceChildren();
    status.textContent = t("replay.thinking");
    try {
      const { firstWrong, stalls } = await api("GET", "/games/{id}/review", {
        path: { id: game.id },
        query: { player },
      });
      if (player !== picker.value) return;
      const techniques = stalls.flatMap(({ step, wrong }) => (step && !wrong ? [step.technique] : []));
      if (player === you && !game.rules.shared) noteStalls(game.id, techniques);
      status.textContent = firstWrong ? "" : t(stalls.length > 0 ? "replay.no-wrong" : "replay.flawless");
      const items = stalls.map(({ n, at, millis, ...advice }) =>
        item(t("replay.stall", { time: clock(millis / 1000) }), { player, n, at }, advice),
      );
      const longestStall = items[0];
      if (firstWrong) {
        const { n, at, cell, mark, ...advice } = firstWrong;
        const title = t("replay.first-wrong", { mark: t(`board.${mark}`), place: placeOf(puzzle, cell) });
        items.unshift(item(title, { player, n, at, errors: [cell] }, advice));
      }
      list.replaceChildren(...items);
      if (location.hash === "#stall" && player === you) longestStall?.querySelector("button")?.click();
    } catch (error) {
      if (player === picker.value) status.textContent = errorText(error);
    }
  }

  picker.addEventListener("change", load);
  load();
}
