// The player's details: their name, their best result, and a link to a race that they left running.

import { act } from "../api/action.ts";
import { api } from "../api/api.ts";
import type { Me } from "../api/protocol.ts";
import { hasLostSeat } from "../api/transport.ts";
import { find } from "../lib/dom.ts";
import { setText, show, whenChanged } from "../lib/draw.ts";
import { clock } from "../lib/format.ts";
import { formatNumber, t } from "../lib/i18n.ts";
import { knowsRules } from "./newcomer.ts";
import type { Panel } from "./panel.ts";
import type { Session } from "./session.ts";
import { isRelaxed, type Settings } from "./settings.ts";
import "#messages/game";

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
      if (session.snapshot?.game.round && (await isRenamedInParty(session.id)))
        setText(problem, t("game.name-by-host"));
      else dialog.close();
      // A game reads a player's name when they connect.
      if (!hasLostSeat(session.transport)) session.reconnect();
    };
    act(find("#rename-form button"), rename, (text) => setText(problem, text));
  });

  show(find("#rules"), !knowsRules.get());

  const refresh = whenChanged(async (solved: boolean) => {
    if (solved) knowsRules.set(true);
    // A failure is ignored, since the game is playable without these details.
    me = await api("GET", "/me").catch(() => me);
    if (me?.player) find<HTMLInputElement>("#join-name").placeholder = me.player.name;
    if (me?.bests.length) knowsRules.set(true);
    show(find("#rules"), !knowsRules.get());
    session.onChange();
  });

  return ({ game, you, players }) => {
    refresh(session.me?.state === "solved");
    show(find("#open-name"), you && game.kind !== "offline");
    setText(find("#own-name"), session.me?.name ?? "");
    const best = me?.bests.find(({ size, difficulty }) => size === game.width && difficulty === game.difficulty);
    show(find("#best-row"), best && you && !game.imported && !game.rules.shared && !isRelaxed(settings, game));
    const paused = best?.unranked === "paused" ? ` · ${t("game.paused")}` : "";
    if (best) setText(find("#best"), `${formatNumber(best.score)} · ${clock(best.seconds)}${paused}`);
    show(
      find("#report"),
      players.some(({ player, computer }) => player !== you?.player && !computer),
    );
    find<HTMLAnchorElement>("#report").href = `/report?game=${session.id}`;
    // A player who has joined another race or a shared board is not reminded of the old race.
    drawLinkToRace(you && (game.rules.race || game.rules.shared) ? undefined : me, session.id);
  };
}

async function isRenamedInParty(round: string): Promise<boolean> {
  const party = await api("GET", "/games/{id}/party", { path: { id: round } }).catch(() => undefined);
  return party?.members.some(({ member, renamed }) => member === party.you && renamed) ?? false;
}

function drawLinkToRace(me: Me | undefined, here: string): void {
  const waiting = me?.unfinished?.find(
    ({ game, mode, phase }) => game !== here && mode === "race" && phase !== "lobby",
  );
  show(find("#way-back"), waiting);
  if (waiting) find<HTMLAnchorElement>("#way-back a").href = `/g/${waiting.game}`;
}
