// What the game page does for a player who is cut off from the server, or who comes back after a long time.

import type { Snapshot } from "../api/protocol.ts";
import { parseMarks } from "../board/puzzle.ts";
import { boardLike } from "../game/banner-actions.ts";
import type { Panel } from "../game/panel.ts";
import type { Session } from "../game/session.ts";
import { el, find } from "../lib/dom.ts";
import { announce, show, whenChanged } from "../lib/draw.ts";
import { t } from "../lib/i18n.ts";
import { steadyNow } from "../lib/time.ts";
import { openGame } from "../start/new-game.ts";
import { leaveWhenHidden, resumeOffline, skipAbsence } from "./breaks.ts";
import { rescueIfExpired } from "./expiry.ts";
import { countMistakes, MISTAKE_DELAY_MS } from "./mistakes.ts";
import { addressOf } from "./remembered.ts";
import "#messages/offline";

export function away(session: Session): Panel {
  const drawNotice = returnNotice(session);
  const countUnsent = mistakeCounter(session);
  let replacing = false;
  leaveWhenHidden(session);
  session.onUnsent = ({ type }) => type === "resume" && resumeOffline(session);

  return (snapshot) => {
    if (document.hidden) return;
    if (skipAbsence(session)) return session.onChange();
    if (isStale(session) && !replacing) {
      replacing = true;
      replace(session);
    }
    const rescued = !isStale(session) && rescueIfExpired(session);
    if (rescued) location.replace(addressOf({ id: rescued, kind: "offline" }));
    drawNotice(snapshot);
    countUnsent();
  };
}

/** Whether this is a dealt board that its player left for a long time without a mark. */
function isStale({ snapshot, me, outbox, board, solving }: Session): boolean {
  if (snapshot?.game.kind !== "solo" || snapshot.game.imported) return false;
  const touched = snapshot.you?.next !== 1 || outbox.moves.length > 0 || board?.inTrial || me?.assisted;
  return !touched && Boolean(solving ? snapshot.game.break : snapshot.game.abandoned);
}

function replace(session: Session): void {
  const go = (address: string) => {
    if (!isStale(session)) return;
    session.storage.snapshot.set(undefined);
    location.replace(address);
  };
  // If no other board can be had, this one will do.
  openGame({ mode: "solo", ...boardLike(session.snapshot?.game) }, go).catch(() => {});
}

/** Says why the clock stood still, until the next move, or why a game has moved to the device. */
function returnNotice(session: Session): (snapshot: Snapshot) => void {
  const notice = el("p", { class: "notice", id: "returned", hidden: true });
  find("#notice").after(notice);
  const write = whenChanged((text: string) => {
    notice.textContent = text;
    show(notice, text);
    announce(text);
  });
  let [longest, movesThen] = [0, -1];

  return ({ game, you }) => {
    const moves = (you?.next ?? 0) + session.outbox.moves.length;
    if ((game.break ?? 0) > longest) [longest, movesThen] = [game.break ?? 0, moves];
    const counts = game.kind === "solo" && !game.imported && !session.me?.assisted;
    if (game.kind === "offline" && game.abandoned) write(t("offline.expired"));
    else if (!game.break || !session.solving || moves !== movesThen) write("");
    else write(t(counts ? "offline.break" : "offline.break-unranked"));
  };
}

function mistakeCounter(session: Session): () => void {
  let timer = 0;
  const count = () => {
    const { you, puzzle } = session.snapshot ?? {};
    // After a hint the server lets right marks off, which the device cannot tell from wrong ones.
    const counting = session.transport.status === "offline" && session.solving && !session.me?.assisted;
    const mistakes =
      counting && you && puzzle ? countMistakes(puzzle, parseMarks(you.marks), session.outbox.moves, steadyNow()) : 0;
    if (mistakes === session.unsentMistakes) return;
    session.unsentMistakes = mistakes;
    session.onChange();
  };
  const recount = whenChanged((offlineMoves: number) => {
    count();
    clearTimeout(timer);
    // A timer may fire a moment early by the clock that dates the moves.
    if (offlineMoves > 0) timer = window.setTimeout(count, MISTAKE_DELAY_MS + 50);
  });
  return () => recount(session.transport.status === "offline" ? session.outbox.moves.length : 0);
}
