// Stopping and starting the clock of a game that allows pauses, when the server cannot. It corrects the clock later.

import { Connection } from "../api/connection.ts";
import type { Session } from "../game/session.ts";
import { steadyNow } from "../lib/time.ts";
import { lastHeard } from "./expiry.ts";

/** A longer absence than this is taken off the clock, as on the server. */
const BREAK_AFTER_MS = 600_000;
const LEAVE_AFTER_MS = 30_000;

/** Ends a pause on the device. It returns false if the device has never had the clues. */
export function resumeOffline(session: Session): boolean {
  const { storage } = session;
  const stored = storage.snapshot.get();
  if (!stored?.puzzle || session.transport.status !== "offline") return false;
  const { now, puzzle } = stored;
  now.game.paused = false;
  now.puzzle = puzzle;
  now.may = [...now.may.filter((action) => action !== "resume"), "move", "hint", "pause"];
  storage.snapshot.set({ ...stored, heard: lastHeard(stored), origin: steadyNow() - now.elapsed });
  for (const time of [storage.resumed, storage.seen]) time.set(steadyNow());
  session.restore();
  session.onChange();
  return true;
}

/** Takes a long absence off the clock, and returns whether there was one. */
export function skipAbsence(session: Session): boolean {
  const { storage, outbox } = session;
  const stored = session.transport.status === "offline" && session.may("pause") && storage.snapshot.get();
  if (!stored) return false;
  const heard = lastHeard(stored);
  const absence = steadyNow() - Math.max(heard, storage.seen.get() ?? 0, outbox.moves.at(-1)?.at ?? 0);
  if (absence <= BREAK_AFTER_MS) return false;
  stored.now.game.break = (stored.now.game.break ?? 0) + absence;
  storage.snapshot.set({ ...stored, heard, origin: stored.origin + absence });
  storage.seen.set(steadyNow());
  session.restore();
  return true;
}

/** A tab in the background keeps its socket, so the server would never see its player leave. This closes it. */
export function leaveWhenHidden(session: Session): void {
  const { transport, storage } = session;
  if (!(transport instanceof Connection)) return;
  let timer = 0;
  let left = false;
  const leave = () => {
    if (transport.status !== "online" || !session.may("pause") || session.outbox.moves.length > 0) return;
    left = true;
    transport.close();
  };
  const follow = () => {
    clearInterval(timer);
    if (document.hidden) timer = window.setInterval(leave, LEAVE_AFTER_MS);
    else if (left) transport.open();
    left &&= document.hidden;
  };
  document.addEventListener("visibilitychange", () => {
    follow();
    if (!document.hidden) session.onChange();
    else if (session.solving) storage.seen.set(steadyNow());
  });
  follow();
}
