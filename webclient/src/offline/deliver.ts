// Sends a board that was solved with no connection, once its player has gone on to another game.

import { Connection } from "../api/connection.ts";
import { gameStorage } from "../game/game-storage.ts";
import { Session } from "../game/session.ts";
import { t } from "../lib/i18n.ts";
import { toast } from "../lib/toast.ts";
import "#messages/offline";

/** Resolves when the game is over, or is not this visitor's to play. */
export function deliver(id: string): Promise<void> {
  const connection = new Connection(`/games/${id}/ws`);
  const session = new Session(id, connection, gameStorage(id));
  return new Promise((resolve) => {
    session.onChange = () => {
      if (connection.status === "signed-out") return resolve();
      if (connection.status !== "online" || (session.solving && !session.allSaved)) return;
      // The ack of the last move comes just before the word that the board is solved.
      if (session.me?.state === "solved") toast(t("offline.delivered"));
      else if (session.solving) return;
      connection.close();
      resolve();
    };
  });
}
