// Starting a game: waiting for its board, and falling back on one that the device has kept.

import { ApiError, api } from "../api/api.ts";
import { isOutage, unlessOutage } from "../api/reachable.ts";
import type { Body } from "../api/rest.ts";
import { el, find } from "../lib/dom.ts";
import { clock } from "../lib/format.ts";
import { t } from "../lib/i18n.ts";
import { choiceOf } from "./choice.ts";
import { hasKeptBoard, notePlayed, worksOffline } from "./kept-boards.ts";
import "#messages/site";

const SHOW_WAIT_AFTER_MS = 700;

/** Settles like a request for a new board. A long wait shows its seconds and can be cancelled. */
export async function waitForBoard<T>(request: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const waiting = new AbortController();
  const seconds = el("span", { "aria-hidden": "true" });
  const cancel = el("button", { class: "button", type: "button" }, t("site.cancel"));
  const note = el("p", { class: "waiting" }, el("span", {}, t("site.making")), seconds, cancel);
  cancel.addEventListener("click", () => waiting.abort());
  const onKey = ({ key }: KeyboardEvent) => {
    if (key === "Escape" && note.isConnected && !document.querySelector("dialog[open]")) waiting.abort();
  };
  addEventListener("keydown", onKey);
  let timer = setTimeout(show, SHOW_WAIT_AFTER_MS, 1);
  function show(waited: number): void {
    seconds.textContent = clock(waited);
    if (!note.isConnected) find("#toasts").replaceChildren(note);
    timer = setTimeout(show, 1000, waited + 1);
  }
  try {
    return await request(waiting.signal);
  } catch (error) {
    const busy = error instanceof ApiError && error.code === "busy";
    throw busy ? new ApiError(error.status, "boards-busy", t("site.busy")) : error;
  } finally {
    clearTimeout(timer);
    removeEventListener("keydown", onKey);
    note.remove();
  }
}

/** Creates a game and goes to its page. With no connection, a solo game is played on a kept board. */
export async function openGame(
  body: Body<"POST", "/games">,
  go = (url: string) => location.assign(url),
): Promise<void> {
  const choice =
    body.mode === "solo" && body.size && worksOffline() && choiceOf(body.size, body.difficulty, body.style);
  if (choice) notePlayed(choice);
  const game = await waitForBoard((signal) => {
    const request = api("POST", "/games", { body, signal });
    return choice && hasKeptBoard() ? unlessOutage(request) : request;
  }).catch((error) => {
    throw choice && isOutage(error) ? new ApiError(0, "no-kept-board", t("site.none-kept")) : error;
  });
  if (game) go(`/g/${game.id}`);
  else if (choice) go(`/offline?size=${choice.size}&difficulty=${choice.difficulty}&style=${choice.style}`);
}
