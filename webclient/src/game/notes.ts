// The notices under the board: a lost connection, why a full board is unsolved, and why a watcher sees no marks.

import { act } from "../api/action.ts";
import { api } from "../api/api.ts";
import type { Snapshot } from "../api/protocol.ts";
import { isSolved } from "../board/rules.ts";
import { find } from "../lib/dom.ts";
import { announce, setText, show, whenChanged } from "../lib/draw.ts";
import { hasMessage, t } from "../lib/i18n.ts";
import { toast } from "../lib/toast.ts";
import type { Field } from "./field.ts";
import type { Panel } from "./panel.ts";
import type { Session } from "./session.ts";
import "#messages/banner";
import "#messages/connection";
import "#messages/error";
import "#messages/game";
import "#messages/tools";

/** Refusals of a move that need no message: the session sends it again, or the game was already over. */
const routine = ["out-of-order", "rate-limited", "unavailable", "game-over", "paused"];

export function showNotice(text: string, action = "", onAction = () => {}): void {
  show(find("#notice"), text);
  setText(find("#notice-text"), text);
  show(find("#notice-action"), action);
  setText(find("#notice-action"), action);
  find("#notice-action").onclick = onAction;
}

/**
 * Returns a function that draws the connection's notice. It is not a Panel, since it also runs before the first
 * snapshot.
 */
export function connectionNote(session: Session, field: Field): () => void {
  const say = whenChanged((state: string) => announce(state && t(`connection.${state}`)));
  const sayClosed = whenChanged((_closed: true) => closedNotice(session.id));
  let wasOffline = false;
  return () => {
    const { status, refusal } = session.transport;
    find("#notice").classList.toggle("good", field.solvedOffline);
    if (status === "superseded") {
      showNotice(t("connection.superseded"), t("connection.play-here"), () => location.reload());
      say("superseded");
    } else if (status === "signed-out") {
      showNotice(t(`connection.${refusal}`), t("connection.reload"), () => location.reload());
      say(refusal ?? "");
    } else if (refusal === "closed") {
      sayClosed(true);
    } else if (field.solvedOffline) {
      const next = session.snapshot?.game.rules.race ? "" : t("banner.next");
      showNotice(t("connection.solved"), next, () => find("#again").click());
      say("solved");
    } else if (status === "offline" || session.stalled) {
      const count = session.outbox.moves.length;
      const cause =
        refusal === "too-many-watchers" || refusal === "not-found" ? t(`error.${refusal}`) : t("connection.offline");
      const advice = count ? t("connection.queued", { count }) : session.solving ? t("connection.play-on") : "";
      showNotice([cause, advice, refusal === "no-sockets" && t("connection.no-sockets")].filter(Boolean).join(" "));
      wasOffline = true;
      say("offline");
    } else {
      showNotice("");
      say(wasOffline ? "online" : "");
    }
  };
}

/** Says that the game is closed to watchers. A shared board can still be joined, so that is offered. */
async function closedNotice(id: string): Promise<void> {
  showNotice(t("game.closed"), t("connection.retry"), () => location.reload());
  announce(t("game.closed"));
  const summary = await api("GET", "/games/{id}", { path: { id } }).catch(() => undefined);
  if (!summary?.game.rules.shared || !location.pathname.startsWith("/g/")) return;
  const join = async () => {
    await api("POST", "/games/{id}/join", { path: { id } });
    location.reload();
  };
  showNotice(t("game.closed"), t("game.join-in"), () => act(find("#notice-action"), join));
}

export function notes(session: Session): Panel {
  const note = find("#note");
  const write = whenChanged((text: string) => {
    note.textContent = text;
    if (text !== t("tools.trial-note")) announce(text);
  });
  return (snapshot, message) => {
    write(noteFor(session, snapshot));
    if (message?.type !== "error") return;
    const quiet = message.code === "closed" || (message.n !== undefined && routine.includes(message.code));
    if (!quiet) toast(hasMessage(`error.${message.code}`) ? t(`error.${message.code}`) : message.message);
  };
}

function noteFor(session: Session, snapshot: Snapshot): string {
  if (session.me?.held) return t("game.held");
  const { board } = session;
  if (board?.inTrial) return t(isSolved(board.puzzle, board.marks) ? "tools.trial-solved" : "tools.trial-note");
  const flaws = new Set(session.unsolved.map(({ flaw }) => t(`game.flaw-${flaw}`)));
  if (flaws.size > 0) return [t("game.unsolved"), ...flaws].join(" ");
  const { game, you, phase } = snapshot;
  if (session.solving && you?.next === 1) {
    if (game.kind === "offline") return t("game.offline-board");
    if (game.round && you.marks.includes("#")) return t("game.head-start");
  }
  if (session.solving && game.rematch && !game.outcome) return t("game.rematch-waits");
  if (you && game.rules.race && phase === "playing" && !session.solving) {
    const count = snapshot.players.filter(({ state }) => state === "playing").length;
    return count > 0 ? t("game.still-solving", { count }) : "";
  }
  if (you || snapshot.players.some(({ marks }) => marks)) return "";
  if (game.paused) return t("game.watching-paused");
  if (game.day) return t("game.hidden-daily");
  if (game.kind === "contest") return t("game.hidden-contest");
  return phase === "playing" ? t("game.hidden-race") : "";
}
