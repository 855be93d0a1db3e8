// A race before its start: the invitation, the seats, and the host's choice of board.

import { act } from "../action.ts";
import { api } from "../api.ts";
import { el, find, findAll, icon } from "../dom.ts";
import { t } from "../i18n.ts";
import { choiceOf, lastChoice } from "../new-game.ts";
import type { Body } from "../rest.ts";
import { copy } from "../share.ts";
import { toast } from "../toast.ts";
import { announce, onNew, type Panel, setText, show } from "./panel.ts";
import type { GameInfo, Player, Snapshot } from "./protocol.ts";
import type { Session } from "./session.ts";
import { colourOf } from "./standings.ts";
import { isQuickMatch, mention, nameOf } from "./words.ts";
import "#messages/error";
import "#messages/game";
import "#messages/lobby";

export function lobby(session: Session): Panel {
  const ready = find("#ready");
  const link = find<HTMLInputElement>("#invite-link");
  const drawHostForm = hostForm(session);
  const say = onNew(announce);
  let seated = false;
  let leaving = false;

  link.value = `${location.origin}/g/${session.id}`;
  show(find("#invite-local"), /^(localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname));
  link.addEventListener("focus", () => link.select());
  find("#copy-invite").addEventListener("click", () => copy(link.value));
  ready.addEventListener("click", () => session.command({ type: "ready", ready: !session.me?.ready }));
  find("#leave").addEventListener("click", () => {
    leaving = true;
    session.command({ type: "give-up" });
  });
  find("#join-form").addEventListener("submit", (event) => {
    event.preventDefault();
    act(find("#join-form button"), async () => {
      const name = find<HTMLInputElement>("#join-name").value.trim();
      if (name) await api("PATCH", "/me", { body: { name } });
      await api("POST", "/games/{id}/join", { path: { id: session.id } });
      leaving = false;
      // The open socket may date from before this visitor had a cookie.
      session.transport.open();
    });
  });

  const drawSeats = onNew(([players, you, mayRemove]: [Player[], string | undefined, boolean]) =>
    find("#seats").replaceChildren(...players.map((player) => seat(session, player, player.player === you, mayRemove))),
  );

  return (now, message) => {
    const { game, players, you, phase } = now;
    const me = session.me;
    const open = phase === "lobby" && game.rules.race;
    const joined = you && !seated && find("#join-form").contains(document.activeElement);
    if (open && seated && !you && !leaving) toast(t("error.removed"));
    seated = you !== undefined;
    show(find("#lobby"), open);
    if (!open) return;
    if (game.rules.autoReady && session.may("ready") && message?.type === "snapshot")
      session.command({ type: "ready" });
    drawSeats([players, you?.player, session.may("remove")]);
    show(find("#join-form"), session.may("join"));
    const asksReady = session.may("ready") && !game.rules.autoReady;
    show(find("#seat-actions"), asksReady || session.may("leave"));
    show(ready, asksReady);
    show(find("#leave"), session.may("leave"));
    show(find("#invite"), session.may("invite"));
    show(find("#host-form"), session.may("configure"));
    find<HTMLImageElement>("#qr").src ||= `/api/v1/games/${session.id}/qr`;
    setText(ready, t(me?.ready ? "lobby.unready" : "lobby.ready"));
    ready.classList.toggle("primary", !me?.ready);
    if (joined) ready.focus();
    setText(find("#lobby-status"), statusOf(now));
    say(statusOf(now));
    drawHostForm(game);
  };
}

function statusOf({ game, players, you }: Snapshot): string {
  if (isQuickMatch(game)) return t("lobby.match");
  if (!you) return t("lobby.watching");
  if (players.length < 2) return t("lobby.alone");
  return t("lobby.ready", { ready: players.filter(({ ready }) => ready).length, players: players.length });
}

function seat(session: Session, player: Player, own: boolean, mayRemove: boolean): HTMLElement {
  const badge = (key: string) => el("span", { class: "badge" }, t(key));
  const row = el("li", { "data-player": player.player }, el("span", { class: "place" }));
  row.style.setProperty("--seat", colourOf(player));
  row.append(el("bdi", { class: "name" }, nameOf(player)));
  if (own) row.append(badge("game.you"));
  if (player.host) row.append(badge("lobby.host"));
  const state = !player.connected ? "game.away-playing" : player.ready ? "lobby.is-ready" : "lobby.not-ready";
  const isReady = state === "lobby.is-ready";
  row.append(el("span", { class: isReady ? "status ready" : "status" }, isReady ? icon("check") : "", t(state)));
  if (own || mayRemove) {
    const label = own ? t("game.rename") : t("lobby.remove", { name: mention(player) });
    const attributes = { type: "button", class: "button quiet square", "aria-label": label, title: label };
    row.appendChild(el("button", attributes, icon(own ? "pencil" : "close"))).onclick = () =>
      own ? find("#open-name").click() : session.command({ type: "remove", player: player.player });
  }
  return row;
}

function hostForm(session: Session): (game: GameInfo) => void {
  const form = find<HTMLFormElement>("#host-form");
  const problem = find("#host-error");
  const field = (selector: string) => form.querySelector<HTMLInputElement>(selector);
  // Changes go one after another, so that the last one made is the one that stands.
  let changing = Promise.resolve();
  let waiting = 0;

  function fill(game: GameInfo): void {
    if (waiting > 0) return;
    const chosen = game.imported ? [] : [String(game.width), game.difficulty];
    for (const input of findAll<HTMLInputElement>("input", form)) {
      input.checked = input.type === "checkbox" ? game.showBoards : chosen.includes(input.value);
    }
  }

  function change(body: Body<"PATCH", "/games/{id}">): void {
    waiting++;
    problem.textContent = "";
    changing = changing.then(async () => {
      await act(
        find("button", form),
        () => api("PATCH", "/games/{id}", { path: { id: session.id }, body }),
        (text) => setText(problem, text),
      );
      waiting--;
      if (problem.textContent && session.now) fill(session.now.game);
    });
  }

  form.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    if (target.type === "checkbox") return change({ showBoards: target.checked });
    const { size, difficulty } = lastChoice();
    change(
      choiceOf(field("[name=size]:checked")?.value ?? size, field("[name=difficulty]:checked")?.value ?? difficulty),
    );
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    change({ puzzle: field("[name=puzzle]")?.value });
  });
  return fill;
}
