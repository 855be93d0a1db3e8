// Keeps a follower's page on the game that the link's owner played last.

import { follow } from "../api/feed.ts";
import { find } from "../lib/dom.ts";
import "#styles/follow";

/** Goes along to each other game, but not while the page is hidden or `playing` says that the follower plays on it. */
export function followLatestGame(playing: () => boolean = () => false): void {
  const { token = "", game: shown = "" } = find("#following").dataset;

  // The server renders the new game, or says that the link was revoked.
  function moveOn(): void {
    stop();
    if (document.hidden || playing()) setTimeout(moveOn, 1000);
    else location.replace(`/follow/${token}`);
  }
  const stop = follow("follow", token, { onState: ({ game = "" }) => game !== shown && moveOn(), onGone: moveOn });
}
