// What the side panel knows of the player: their name, their best result here, and a race that they have left running.

import { act } from "../api/action.ts";
import { api } from "../api/api.ts";
import type { Me } from "../api/protocol.ts";
import { hasLostSeat } from "../api/transport.ts";
import { find } from "../lib/dom.ts";
import { onNew, setText, show } from "../lib/draw.ts";
import { clock } from "../lib/format.ts";
import { figure, t } from "../lib/i18n.ts";
import { Stored } from "../lib/stored.ts";
import type { Panel } from "./panel.ts";
import type { Session } from "./session.ts";
import { isRelaxed, type Settings } from "./settings.ts";
import "#messages/game";

/** Whether a board has been solved on this device. */
const knowsRules = new Stored<boolean>("knows-rules");

export function identity(session: Session, settings: Settings): Panel {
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
      if (session.now?.game.round && (await isRenamedInParty(session.id))) setText(problem, t("game.name-by-host"));
      else dialog.close();
      // A game reads a player's name when they connect.
      if (!hasLostSeat(session.transport)) session.reconnect();
    };
    act(find("#rename-form button"), rename, (text) => setText(problem, text));
  });

  show(find("#rules"), !knowsRules.get());

  const refresh = onNew(async (solved: boolean) => {
    if (solved) knowsRules.set(true);
    // The game is playable without it.
    me = await api("GET", "/me").catch(() => me);
    if (me?.player) find<HTMLInputElement>("#join-name").placeholder = me.player.name;
    if (me?.bests.length) knowsRules.set(true);
    show(find("#rules"), !knowsRules.get());
    session.onChange();
  });

  return ({ game, you, players }) => {
    refresh(session.me?.state === "solved");
    show(find("#name-row"), you && game.kind !== "offline");
    setText(find("#own-name"), session.me?.name ?? "");
    const best = me?.bests.find(({ size, difficulty }) => size === game.width && difficulty === game.difficulty);
    show(find("#best-row"), best && you && !game.imported && !game.rules.shared && !isRelaxed(settings, game));
    if (best) setText(find("#best"), `${figure(best.score)} · ${clock(best.seconds)}`);
    show(
      find("#report"),
      players.some(({ player, computer }) => player !== you?.player && !computer),
    );
    find<HTMLAnchorElement>("#report").href = `/report?game=${session.id}`;
    // Somebody who is among people already has moved on.
    drawWayBack(you && (game.rules.race || game.rules.shared) ? undefined : me, session.id);
  };
}

async function isRenamedInParty(round: string): Promise<boolean> {
  const party = await api("GET", "/games/{id}/party", { path: { id: round } }).catch(() => undefined);
  return party?.members.some(({ member, renamed }) => member === party.you && renamed) ?? false;
}

function drawWayBack(me: Me | undefined, here: string): void {
  const waiting = me?.unfinished?.find(
    ({ game, mode, phase }) => game !== here && mode === "race" && phase !== "lobby",
  );
  show(find("#way-back"), waiting);
  if (waiting) find<HTMLAnchorElement>("#way-back a").href = `/g/${waiting.game}`;
}
