// Keeps a follower's page on the game that the link's owner began last.

import { ApiError, api } from "../api/api.ts";
import { find } from "../lib/dom.ts";
import "#styles/follow";

const pollMillis = 3000;

/** `playing` says whether the follower has a game of their own on the page, which they are not taken out of. */
export function moveOn(playing: () => boolean = () => false): void {
  const { token = "", game: shown = "" } = find("#following").dataset;

  async function isOutdated(): Promise<boolean> {
    try {
      const { game = "" } = await api("GET", "/follow/{token}", { path: { token } });
      return game !== shown;
    } catch (error) {
      return error instanceof ApiError && error.status === 404;
    }
  }

  async function poll(): Promise<void> {
    // The server then renders the new game, or says that the link was revoked.
    if (!document.hidden && !playing() && (await isOutdated())) location.replace(`/follow/${token}`);
    else setTimeout(poll, pollMillis);
  }
  setTimeout(poll, pollMillis);
}
