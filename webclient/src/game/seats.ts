// Parts that a lobby and a shared board both use: a player's row, and the form for joining.

import { act } from "../api/action.ts";
import { api } from "../api/api.ts";
import type { Player } from "../api/protocol.ts";
import { el, find, icon } from "../lib/dom.ts";
import { t } from "../lib/i18n.ts";
import { colourOf, nameOf } from "./players.ts";
import type { Session } from "./session.ts";
import "#messages/game";

export function seatRow(player: Pick<Player, "player" | "name" | "computer">, own: boolean): HTMLElement {
  const row = el(
    "li",
    { "data-player": player.player },
    el("span", { class: player.computer ? "place pictured" : "place" }, ...(player.computer ? [icon("computer")] : [])),
    el("bdi", { class: "name" }, nameOf(player)),
  );
  row.style.setProperty("--seat", colourOf(player));
  if (own) row.append(el("span", { class: "badge" }, t("game.you")));
  return row;
}

export function joinForm(session: Session): HTMLElement {
  const form = find("#join-form");
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    act(find("button", form), async () => {
      const name = find<HTMLInputElement>("#join-name").value.trim();
      if (name) await api("PATCH", "/me", { body: { name } });
      await api("POST", "/games/{id}/join", { path: { id: session.id } });
      // The open socket may date from before this visitor had a cookie.
      if (!session.me) session.reconnect();
    });
  });
  return form;
}
