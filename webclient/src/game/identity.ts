// The player's name, which they can change, and their best result on a board like this one.

import { act } from "../action.ts";
import { api } from "../api.ts";
import { find } from "../dom.ts";
import { clock } from "../format.ts";
import { onNew, type Panel, setText, show } from "./panel.ts";
import type { Me } from "./protocol.ts";
import type { Session } from "./session.ts";

export function identity(session: Session): Panel {
  const dialog = find<HTMLDialogElement>("#rename");
  const input = find<HTMLInputElement>("#new-name");
  const problem = find("#rename-error");
  let me: Me | undefined;

  find("#open-name").addEventListener("click", () => {
    input.value = session.me?.name ?? "";
    problem.textContent = "";
    dialog.showModal();
    input.select();
  });
  find("#rename-form").addEventListener("submit", (event) => {
    event.preventDefault();
    const rename = async () => {
      await api("PATCH", "/me", { body: { name: input.value } });
      dialog.close();
      // A game reads a player's name when they connect.
      if (session.transport.status !== "superseded") session.transport.open();
    };
    act(find("#rename-form button"), rename, (text) => setText(problem, text));
  });

  const refresh = onNew(async (_solved: boolean) => {
    // The game is playable without it.
    me = await api("GET", "/me").catch(() => me);
    if (me?.player) find<HTMLInputElement>("#join-name").placeholder = me.player.name;
    session.onChange();
  });

  return ({ game, you }) => {
    refresh(session.me?.state === "solved");
    show(find("#name-row"), you);
    setText(find("#own-name"), session.me?.name ?? "");
    const best = me?.bests.find(({ size, difficulty }) => size === game.width && difficulty === game.difficulty);
    show(find("#best-row"), best && you && !game.imported);
    if (best) setText(find("#best"), `${best.score} · ${clock(best.seconds)}`);
  };
}
