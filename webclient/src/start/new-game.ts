// Starting a game: waiting for its board, and falling back on one that the device has kept.

import { ApiError, api } from "../api/api.ts";
import { isOutage, unlessOutage } from "../api/reachable.ts";
import type { Body } from "../api/rest.ts";
import { el, find } from "../lib/dom.ts";
import { t } from "../lib/i18n.ts";
import { choiceOf } from "./choice.ts";
import { hasKeptBoard, notePlayed, worksOffline } from "./kept-boards.ts";
import "#messages/site";

const SHOW_WAIT_AFTER_MS = 700;

/** Settles like a request for a new board. It shows a long wait, and has kind words for a busy server. */
export async function waitForBoard<T>(request: Promise<T>): Promise<T> {
  const note = el("p", { class: "waiting" }, t("site.making"));
  const timer = setTimeout(() => find("#toasts").replaceChildren(note), SHOW_WAIT_AFTER_MS);
  try {
    return await request;
  } catch (error) {
    const busy = error instanceof ApiError && error.code === "busy";
    throw busy ? new ApiError(error.status, "boards-busy", t("site.busy")) : error;
  } finally {
    clearTimeout(timer);
    note.remove();
  }
}

/** Creates a game and goes to its page. With no connection, a solo game is played on a kept board. */
export async function openGame(
  body: Body<"POST", "/games">,
  go = (url: string) => location.assign(url),
): Promise<void> {
  const request = api("POST", "/games", { body });
  const choice =
    body.mode === "solo" && body.size && worksOffline() && choiceOf(body.size, body.difficulty, body.style);
  if (choice) notePlayed(choice);
  const game = await waitForBoard(choice && hasKeptBoard() ? unlessOutage(request) : request).catch((error) => {
    throw choice && isOutage(error) ? new ApiError(0, "no-kept-board", t("site.none-kept")) : error;
  });
  if (game) go(`/g/${game.id}`);
  else if (choice) go(`/offline?size=${choice.size}&difficulty=${choice.difficulty}&style=${choice.style}`);
}
