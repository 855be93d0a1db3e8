// The banner's buttons: next puzzle, rematch, replay and sharing.

import { onPress } from "../api/action.ts";
import { api } from "../api/api.ts";
import type { GameInfo } from "../api/protocol.ts";

import { find } from "../lib/dom.ts";
import { announce, setText, show, whenChanged } from "../lib/draw.ts";
import { t } from "../lib/i18n.ts";

import { type Choice, choiceOf, lastChoice } from "../start/choice.ts";
import { raceComputer } from "../start/computers.ts";
import { openGame, waitForBoard } from "../start/new-game.ts";
import { confirmFirst } from "./dialogs.ts";
import type { Field } from "./field.ts";
import type { Panel } from "./panel.ts";

import type { Session } from "./session.ts";
import { isQuickMatch } from "./words.ts";
import "#messages/banner";

export function bannerActions(session: Session, field: Field): Panel {
  wireNextGame(session);
  find("#end-race").addEventListener("click", () => {
    confirmFirst(t("banner.end"), t("banner.end-how"), () => session.command({ type: "end" }), t("banner.wait"));
  });
  find("#show-solution").addEventListener("click", () => {
    field.showsSolution = !field.showsSolution;
    find("#field").scrollIntoView({ block: "nearest" });
    session.onChange();
  });
  const suggestLevel = whenChanged((level: number | undefined) => level && offerOtherLevel(session, level));
  const sayRematch = whenChanged((waiting: boolean) => waiting && announce(t("banner.rematch-waiting")));

  return ({ game, players, solution }) => {
    const { me } = session;
    const { race, shared } = game.rules;
    const daily = me && game.day;
    const rematch = session.may("rematch");
    show(find("#again"), !rematch && !game.rematch && !game.round && !(daily && me.result));
    setText(find("#again"), t(me && !race && !shared ? "banner.next" : "banner.play-yourself"));
    show(find("#rematch"), rematch);
    setText(find("#rematch"), t(shared ? "banner.next" : game.rematch ? "banner.join-rematch" : "banner.rematch"));
    show(find("#go-on"), game.rematch && !rematch);
    setText(find("#go-on"), t(shared ? "banner.to-next" : "banner.to-rematch"));
    sayRematch(Boolean(race && game.rematch));
    suggestLevel(
      me && !game.round && players.length === 2 ? players.find(({ computer }) => computer)?.computer : undefined,
    );
    show(find("#end-race"), session.may("end"));
    show(find("#share-result"), me && game.kind !== "offline");
    find("#share-result").classList.toggle("primary", Boolean(daily && me.result));
    showLink("#daily-table", daily && `/daily?day=${game.day}&size=${game.width}#table`);
    show(find("#next-match"), me && isQuickMatch(game));
    showLink("#replay", session.may("replay") && `/g/${session.id}/replay`);

    show(find("#show-solution"), me && !me.result && solution);
    setText(find("#show-solution"), t(field.showsSolution ? "banner.hide-solution" : "banner.show-solution"));
  };
}

export function boardLike(game: GameInfo | undefined): Choice {
  return game && !game.imported ? choiceOf(game.width, game.difficulty, game.style) : lastChoice();
}

/** After a race against one computer, offers the level that the player's record suggests, if that is another. */
async function offerOtherLevel(session: Session, raced: number): Promise<void> {
  const level = (await api("GET", "/me/computers").catch(() => undefined))?.suggested;
  if (!level || level === raced) return;
  const button = find("#other-level");
  setText(button, t("banner.race-level", { level }));
  show(button, true);
  onPress(button, () => raceComputer(level, boardLike(session.snapshot?.game)));
}

function wireNextGame(session: Session): void {
  const path = { id: session.id };
  onPress(find("#again"), () => openGame({ mode: "solo", ...boardLike(session.snapshot?.game) }));
  onPress(find("#rematch"), async () => {
    const { id } = await waitForBoard((signal) => api("POST", "/games/{id}/rematch", { path, signal }));
    const { game, players = [] } = session.snapshot ?? {};
    const onlyComputers = game?.rules.race && players.every((player) => player.computer || player === session.me);
    location.assign(`/g/${id}${onlyComputers ? "?ready" : ""}`);
  });
  onPress(find("#go-on"), async () => {
    location.assign(`/g/${(await api("GET", "/games/{id}/latest", { path })).id}`);
  });
}

function showLink(selector: string, address: string | false | undefined): void {
  show(find(selector), address);
  if (address) find<HTMLAnchorElement>(selector).href = address;
}
