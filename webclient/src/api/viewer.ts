// The account that this page was opened for. Tabs share one cookie, so another tab can change the login. Each request
// therefore names the page's account, and the server refuses it if the cookie is another's.

import { Stored } from "../lib/stored.ts";

/** The account of the last page that the server rendered in this browser: a player's id, or "nobody". */
export const lastViewer = new Stored<string>("viewer");

/** A page with no data-viewer, such as one from the service worker, belongs to the last known account. */
let viewer = globalThis.document?.documentElement.dataset.viewer ?? lastViewer.get() ?? "nobody";

/** The `account` parameter of a request. A visitor with no login sends "guest", which matches any guest. */
export function pageAccount(): string {
  return viewer === "nobody" ? "guest" : viewer;
}

/** If the response made this visitor a guest, the page belongs to that guest from now on. */
export function adoptGuest(response: Response): void {
  const guest = response.headers.get("Nurikabe-Account");
  if (!guest || viewer !== "nobody") return;
  viewer = guest;
  lastViewer.set(guest);
}
