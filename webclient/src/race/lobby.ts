// A race before its start: the invitation, the seats, and computers to fill them.

import { onPress } from "../api/action.ts";
import { api } from "../api/api.ts";
import { follow } from "../api/feed.ts";
import type { Player, Snapshot } from "../api/protocol.ts";
import type { Panel } from "../game/panel.ts";
import { isolate, mention } from "../game/players.ts";
import { joinForm, seatRow } from "../game/seats.ts";
import type { Session } from "../game/session.ts";
import { isQuickMatch } from "../game/words.ts";
import { el, find, findAll, icon } from "../lib/dom.ts";
import { announce, setText, show, whenChanged } from "../lib/draw.ts";
import { t } from "../lib/i18n.ts";
import { listOf } from "../lib/list.ts";
import { linksStayHere, linkTo } from "../lib/reach.ts";
import { copy } from "../lib/share.ts";
import { toast } from "../lib/toast.ts";
import { hostForm } from "./host-form.ts";
import "#messages/game";
import "#messages/lobby";

export function lobby(session: Session): Panel {
  const ready = find("#ready");
  const join = joinForm(session);
  const drawHostForm = hostForm(session);
  const say = whenChanged(announce);
  const watchPrevious = whenChanged((previous: string | undefined) => previous && listStillSolving(previous));
  const start = el("button", { type: "button", class: "button", id: "start-now" }, t("lobby.start"));
  const keepReady = readyKeeper(session);
  let seated = false;
  // "?ready" comes from the button that races a computer, and readies the player without a second press.
  let readyAtOnce = new URLSearchParams(location.search).has("ready");
  if (readyAtOnce) history.replaceState(null, "", location.pathname);

  wireInvitation(session.id);
  find("#lobby-status").after(start);
  start.onclick = () => session.command({ type: "start" });
  ready.addEventListener("click", () => session.command({ type: "ready", ready: !session.me?.ready }));
  find("#leave").addEventListener("click", () => session.command({ type: "give-up" }));
  for (const button of findAll<HTMLButtonElement>("#add-computer button")) {
    onPress(button, async () => {
      await api("POST", "/games/{id}/computers", { path: { id: session.id }, body: { level: Number(button.value) } });
    });
  }

  const drawSeats = whenChanged(([players, you, mayRemove]: [Player[], string | undefined, boolean]) =>
    find("#seats").replaceChildren(...players.map((player) => seat(session, player, player.player === you, mayRemove))),
  );

  return (snapshot, message) => {
    const { game, players, you, phase } = snapshot;
    const me = session.me;
    const open = phase === "lobby";
    const joined = you && !seated && join.contains(document.activeElement);
    seated = you !== undefined;
    show(find("#lobby"), open);
    if (!open) return;
    if ((game.rules.autoReady || readyAtOnce) && session.may("ready") && message?.type === "snapshot") {
      readyAtOnce = false;
      session.command({ type: "ready" });
    }
    keepReady(snapshot, message);
    show(start, session.may("start") && game.expected);
    drawSeats([players, you?.player, session.may("remove")]);
    show(join, session.may("join"));
    const asksReady = session.may("ready") && !game.rules.autoReady;
    show(find("#seat-actions"), asksReady || session.may("leave"));
    show(ready, asksReady);
    show(find("#leave"), session.may("leave"));
    show(find("#add-computer"), session.may("add-computer"));
    show(find("#invite"), session.may("invite"));
    find("#lobby").classList.toggle("no-invitation", !session.may("invite"));
    show(find("#host-form"), session.may("configure"));
    if (session.may("invite")) find<HTMLImageElement>("#qr").src ||= `/api/v1/games/${session.id}/qr`;
    setText(ready, t(me?.ready ? "lobby.unready" : "lobby.ready"));
    ready.classList.toggle("primary", !me?.ready);
    if (joined) ready.focus();
    setText(find("#lobby-status"), statusOf(snapshot));
    say(statusOf(snapshot));
    drawHostForm(game);
    watchPrevious(game.previous);
  };
}

/** The server takes Ready back when a socket closes. This says it again on reconnecting, unless the settings have changed. */
function readyKeeper(session: Session): Panel {
  let readyFor: string | undefined;
  let dropped = false;
  return ({ game }, message) => {
    const settings = [game.width, game.height, game.difficulty, game.style, game.imported, game.showBoards].join();
    dropped ||= session.transport.status !== "online";
    if (!dropped) {
      readyFor = session.me?.ready ? settings : undefined;
    } else if (message?.type === "snapshot") {
      dropped = false;
      if (readyFor === settings && session.may("ready")) session.command({ type: "ready" });
      else if (readyFor && session.me) toast(t("lobby.changed"));
    }
  };
}

function wireInvitation(game: string): void {
  const link = find<HTMLInputElement>("#invite-link");
  link.value = linkTo(`/g/${game}`);
  show(find("#invite-local"), linksStayHere());
  link.addEventListener("focus", () => link.select());
  find("#copy-invite").addEventListener("click", () => copy(link.value));
}

/** Shows in a rematch's lobby who is still solving the previous game. */
function listStillSolving(previous: string): void {
  const stop = follow("game", previous, {
    onState({ phase, players }) {
      const solving = players.filter(({ state, computer }) => state === "playing" && !computer);
      const names = phase === "playing" && listOf(solving.map(mention));
      show(find("#still-solving"), names);
      setText(find("#still-solving-names"), names ? t("lobby.still-solving", { names }) : "");
      find<HTMLAnchorElement>("#still-solving a").href = `/g/${previous}`;
      if (!names) stop();
    },
  });
}

function statusOf({ game, players, you, may }: Snapshot): string {
  if (isQuickMatch(game)) return t("lobby.match");
  if (may.includes("join")) return t("lobby.watching");
  const names = game.expected && listOf(game.expected.map(isolate));
  if (you && players.length < 2) return names ? t("lobby.expected", { names }) : t("lobby.alone");
  const ready = players.filter(({ ready }) => ready).length;
  const onlyAwayLeft = ready >= 2 && players.every((player) => player.ready || !player.connected);
  if (onlyAwayLeft && names) return t("lobby.expecting", { names });
  if (onlyAwayLeft && ready < players.length) return t("lobby.without-away");
  const count = t("lobby.count", { ready, players: players.length });
  return names ? `${count} ${t("lobby.expected", { names })}` : count;
}

function seat(session: Session, player: Player, own: boolean, mayRemove: boolean): HTMLElement {
  const row = seatRow(player, own);
  if (player.host) row.append(el("span", { class: "badge" }, t("lobby.host")));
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
