// The host's button that starts or ends a round.

import { onPress } from "../api/action.ts";
import { api } from "../api/api.ts";
import type { Body } from "../api/rest.ts";
import { setText, show } from "../lib/draw.ts";
import { t } from "../lib/i18n.ts";
import { explainBadPuzzle } from "../puzzles/refusal.ts";
import { waitForBoard } from "../start/new-game.ts";
import { ask } from "./ask.ts";
import type { Party } from "./party.ts";
import "#messages/party";

const SETTLE_MS = 1000;

interface Start {
  board?: () => Promise<Body<"POST", "/parties/{code}/start">>;
  started?: () => void;
}

/** The button starts the next round, or ends the running one. Returns the function that brings it up to date. */
export function advanceButton(button: HTMLElement, start: Start = {}): (party: Party, isHost: boolean) => void {
  let shown: Party | undefined;

  onPress(button, async () => {
    if (!shown) return;
    const { code, game } = shown;
    const path = { code };
    if (shown.phase !== "racing") {
      const body = (await start.board?.()) ?? {};
      const starting = waitForBoard((signal) => api("POST", "/parties/{code}/start", { path, body, signal }));
      await explainBadPuzzle(body.puzzle, starting);
      start.started?.();
    } else if ((await ask(t("party.end-sure"), t("party.end-round"))) && shown.game === game) {
      await api("POST", "/parties/{code}/end-round", { path });
    }
  });

  return (party, isHost) => {
    const racing = party.phase === "racing";
    if (shown && racing !== (shown.phase === "racing")) {
      // The button has just switched between Start and End. Disable it briefly, so that a late press does not do the
      // opposite.
      button.toggleAttribute("disabled", true);
      setTimeout(() => button.removeAttribute("disabled"), SETTLE_MS);
    }
    shown = party;
    show(button, isHost && !party.over);
    button.classList.toggle("primary", !racing);
    setText(button, racing ? t("party.end-round") : t("party.start", { round: party.round + 1 }));
  };
}
