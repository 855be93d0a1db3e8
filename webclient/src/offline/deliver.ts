// Sends the moves of a game that was played with no connection, once its player has gone to another page.

import { Connection } from "../api/connection.ts";
import { hasLostSeat } from "../api/transport.ts";
import { isSolved } from "../board/rules.ts";
import { gameStorage } from "../game/game-storage.ts";
import { Session } from "../game/session.ts";
import { t } from "../lib/i18n.ts";
import { steadyNow } from "../lib/time.ts";
import { toast } from "../lib/toast.ts";
import { rescueIfExpired } from "./expiry.ts";
import { hasUnsent } from "./remembered.ts";
import "#messages/offline";

/** Over plain HTTP there are no locks, and a newer move than this may belong to a tab that is still open. */
const LEFT_ALONE_MS = 60_000;

/** Waits until no tab has the game open, and gives way to one that opens it. */
export async function deliver(id: string): Promise<void> {
  const connection = new Connection(`/games/${id}/ws`);
  const send = () => hasUnsent(id) && sendMoves(id, connection);
  try {
    if (navigator.locks) await navigator.locks.request(`seat-${id}`, send);
    else if (steadyNow() - (gameStorage(id).outbox.get()?.at(-1)?.at ?? 0) > LEFT_ALONE_MS) await send();
  } finally {
    connection.close();
  }
}

function sendMoves(id: string, connection: Connection): Promise<void> {
  // Delivering does not make this the game that was played last.
  const session = new Session(id, connection, { ...gameStorage(id), keep() {} });
  return new Promise((resolve) => {
    session.onChange = () => {
      if (rescueIfExpired(session)) toast(t("offline.expired"));
      else if (session.me?.state === "solved") toast(t("offline.delivered"));
      else if (!hasLostSeat(connection) && !connection.refusal?.match(/not-found|closed/) && isUnderWay(session))
        return;
      resolve();
    };
  });
}

function isUnderWay(session: Session): boolean {
  const { transport, board, outbox } = session;
  if (transport.status !== "online") return true;
  if (!session.solving || !session.running || !board) return false;
  // The ack of the last move comes just before the word that the board is solved.
  return outbox.moves.length > 0 || (!board.inTrial && isSolved(board.puzzle, board.marks));
}
