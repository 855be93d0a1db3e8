// Several people on one board: who is there, each one's share, and going on to the next puzzle as a group.

import { act } from "../api/action.ts";
import { api } from "../api/api.ts";
import type { Player, Snapshot } from "../api/protocol.ts";
import { formatMarks } from "../board/puzzle.ts";
import { confirmFirst } from "../game/dialogs.ts";
import type { Field } from "../game/field.ts";
import type { Panel } from "../game/panel.ts";
import { mention } from "../game/players.ts";
import { joinForm, seatRow } from "../game/seats.ts";
import type { Session } from "../game/session.ts";
import { el, find, icon } from "../lib/dom.ts";
import { announce, setText, show, whenChanged } from "../lib/draw.ts";
import { t } from "../lib/i18n.ts";
import { toast } from "../lib/toast.ts";
import { authorBadges, cellsOf } from "./authors.ts";
import { Pointing } from "./pointing.ts";
import "#messages/game";
import "#messages/together";
import "#styles/together";

/** The delay before following the group to its next puzzle, in which a player can choose to stay. */
const FOLLOW_AFTER_MS = 4000;

/** It sets the board's overlays, so it runs before the field is drawn. */
export function together(session: Session, field: Field): Panel {
  const pointing = new Pointing(session, field);
  const list = el("ul", { class: "seats", id: "company" });
  const invite = el("button", { type: "button", class: "button small" }, icon("plus"), t("together.invite"));
  const actions = el("div", { class: "row" }, pointing.button, invite);
  const alone = el("p", { class: "muted small" }, t("together.alone"));
  const join = joinForm(session);
  setText(find("button", join), t("game.join-in"));
  invite.onclick = () => find("#share").click();
  const lock = el("input", { type: "checkbox" });
  const door = el("label", { class: "check small" }, lock, t("together.lock"));
  const locked = el("p", { class: "muted small" }, t("together.locked"));
  lock.onchange = () => session.command({ type: "lock", locked: lock.checked });
  const drawLock = whenChanged((isLocked: boolean) => (lock.checked = isLocked));
  const parts = [join, locked, actions, alone, list, door];
  const root = el("section", { class: "together", "aria-label": t("game.players") }, ...parts);
  find("#standings").before(root);
  const followGroup = groupFollower(session);
  const greet = announceJoins();
  const drawList = whenChanged(([players, you, mayRemove]: [Member[], string | undefined, boolean]) => {
    const all = players.reduce((sum, { share = 0 }) => sum + share, 0);
    list.replaceChildren();
    for (const player of players) {
      const row = list.appendChild(memberRow(player, player.player === you, all));
      if (mayRemove && player.player !== you) row.append(removeButton(session, player));
    }
  });

  return (snapshot, message) => {
    const { game, players, you, phase } = snapshot;
    const { authors, board } = session;
    const marks = formatMarks(board?.marks ?? []);
    const company = players.length > 1;
    field.overlays.set("authors", authors && company ? authorBadges(authors, marks, players) : []);
    pointing.draw(snapshot, message);
    const members = players.filter(({ why }) => why !== "removed").map((player) => memberOf(player, snapshot));
    drawList([members, you?.player, session.may("remove")]);
    show(door, session.may("lock") && (company || game.locked));
    show(locked, game.locked && phase !== "finished" && !session.may("lock"));
    drawLock(game.locked ?? false);
    // A change that was refused, or lost with the socket, is taken back.
    if (message?.type === "error" || message?.type === "snapshot") lock.checked = game.locked ?? false;
    show(list, company || !you);
    show(join, session.may("join"));
    show(actions, session.solving);
    show(invite, session.may("invite"));
    invite.classList.toggle("primary", !company);
    show(alone, session.solving && !company && !game.locked);
    greet(snapshot);
    followGroup(snapshot);
    const helped = message?.type === "hint" && players.find(({ player }) => player === message.player);
    if (helped && helped !== session.me) toast(t("together.hint", { name: mention(helped) }));
  };
}

type Member = Pick<Player, "player" | "name" | "state" | "connected"> & { share: number | undefined };

function memberOf(seated: Player, { you, phase }: Snapshot): Member {
  const { player, name, state, connected } = seated;
  // The server's count is current only in a snapshot, so a watcher is given it at the end.
  const final = phase === "finished" ? (seated.share ?? 0) : undefined;
  return {
    player,
    name,
    state,
    connected,
    share: you?.authors ? cellsOf(seated, you.authors, you.marks).length : final,
  };
}

function memberRow({ share, ...player }: Member, own: boolean, all: number): HTMLElement {
  const row = seatRow(player, own);
  const away = player.state === "playing" ? !player.connected : player.state === "gave-up";
  const words = [
    away && t(`game.away-${player.state}`),
    share !== undefined && t("together.marks", { count: share }),
    share !== undefined && player.state === "solved" && `${Math.round((100 * share) / all)}%`,
  ];
  row.append(el("span", { class: "status number" }, words.filter(Boolean).join(" · ")));
  return row;
}

function removeButton(session: Session, member: Member): HTMLElement {
  const label = t("together.remove", { name: mention(member) });
  const button = el("button", { type: "button", class: "button quiet square", "aria-label": label }, icon("close"));
  button.onclick = () =>
    confirmFirst(label, t("together.remove-how"), () => session.command({ type: "remove", player: member.player }));
  return button;
}

/** Says who joins. */
function announceJoins(): Panel {
  let known: number | undefined;
  return ({ players, you }) => {
    const newcomers = players.slice(known ?? players.length).filter(({ player }) => player !== you?.player);
    for (const player of newcomers) announce(t("together.joined", { name: mention(player) }));
    known = players.length;
  };
}

/**
 * When one player opens the next puzzle, takes the other solvers there too. A page that is opened later does not move.
 */
function groupFollower(session: Session): Panel {
  let waiting = false;
  return ({ game }) => {
    const follows = waiting && game.rematch && session.me?.state === "solved";
    waiting = !game.rematch;
    if (!follows) return;
    const stay = el("button", { type: "button", class: "button small" }, t("together.stay"));
    const notice = el("div", { class: "notice note" }, el("p", {}, t("together.next")), stay);
    find("#banner").before(notice);
    announce(t("together.next"));
    const timer = setTimeout(() => act(stay, () => joinLatest(session.id)), FOLLOW_AFTER_MS);
    stay.onclick = () => {
      clearTimeout(timer);
      notice.remove();
    };
  };
}

async function joinLatest(game: string): Promise<void> {
  const { id } = await api("GET", "/games/{id}/latest", { path: { id: game } });
  // If it is full or over by now, its page says so.
  await api("POST", "/games/{id}/join", { path: { id } }).catch(() => {});
  location.assign(`/g/${id}`);
}
