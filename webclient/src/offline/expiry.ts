// The server closes a game after a week with no move. One that was played offline meanwhile goes on on the device.

import type { StoredSnapshot } from "../game/game-storage.ts";
import type { Session } from "../game/session.ts";
import { steadyNow } from "../lib/time.ts";
import { adoptExpired } from "./device.ts";
import { marksOf } from "./remembered.ts";

const WEEK_MS = 7 * 24 * 3600_000;

export function lastHeard({ heard, origin, now }: StoredSnapshot): number {
  return heard ?? origin + now.elapsed;
}

/**
 * If the server says that the game has expired with moves unsent, or cannot be asked and must have expired it, this
 * moves the game to the device and returns its new id.
 */
export function rescueIfExpired(session: Session): string | undefined {
  const { snapshot, storage, transport, expiredMarks } = session;
  if (!snapshot?.you || snapshot.game.rules.race || snapshot.game.kind === "offline") return undefined;
  const stored = transport.status === "offline" ? storage.snapshot.get() : undefined;
  const marks = expiredMarks ?? (stored && steadyNow() - lastHeard(stored) > WEEK_MS && marksOf(snapshot));
  const puzzle = snapshot.puzzle ?? stored?.puzzle;
  if (!marks || !puzzle) return undefined;
  const id = adoptExpired(snapshot.game, puzzle, marks, snapshot.solution);
  session.expiredMarks = undefined;
  session.outbox.clear();
  storage.snapshot.set(undefined);
  return id;
}
