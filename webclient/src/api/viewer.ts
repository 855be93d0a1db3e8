// Whose page this is. Tabs share one cookie, so each request names this account, and the server refuses any other.

import { Stored } from "../lib/stored.ts";

/** The account of the last page that the server rendered in this browser: a player's id, or "nobody". */
export const lastViewer = new Stored<string>("viewer");

/** A page that came without a word from the database, as it does offline, belongs to the last known account. */
let viewer = globalThis.document?.documentElement.dataset.viewer ?? lastViewer.get() ?? "nobody";

/** The `account` of a request. A visitor without a login may become a guest, here or in another tab. */
export function accountMeant(): string {
  return viewer === "nobody" ? "guest" : viewer;
}

/** Ties a visitor's page to the guest that an answer says they have become. */
export function noteGuest(response: Response): void {
  const guest = response.headers.get("Nurikabe-Account");
  if (!guest || viewer !== "nobody") return;
  viewer = guest;
  lastViewer.set(guest);
}
