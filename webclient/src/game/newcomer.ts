// Whether the person at this device is new to the game.

import { api } from "../api/api.ts";
import { Stored } from "../lib/stored.ts";

/** Whether a board has been solved on this device, or by an account that has used it. */
export const knowsRules = new Stored<boolean>("knows-rules");
/** Whether the guided board has been solved or skipped. */
export const wasGuided = new Stored<boolean>("guided");

/** Whether to open on the guided board. It is false for an account that has played on another device. */
export async function needsGuide(): Promise<boolean> {
  if (knowsRules.get() || wasGuided.get()) return false;
  const { viewer } = document.documentElement.dataset;
  // A page that names no viewer was made without the database, or is the stand-in for no connection.
  if (!viewer || viewer === "nobody") return viewer === "nobody";
  const me = await api("GET", "/me").catch(() => undefined);
  return me?.bests.length === 0 && me.unfinished.length === 0;
}
