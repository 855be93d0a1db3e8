// Which game the page opens on, and how it is reached. With no connection the page is the service worker's
// stand-in, which knows only its address.

import { api } from "../api/api.ts";
import { Connection } from "../api/connection.ts";
import type { Snapshot } from "../api/protocol.ts";
import { unlessOutage } from "../api/reachable.ts";
import type { Transport } from "../api/transport.ts";
import { parseMarks } from "../board/puzzle.ts";
import { isSolved } from "../board/rules.ts";

import { needsGuide } from "../game/newcomer.ts";
import { find } from "../lib/dom.ts";
import { type Choice, choiceOf, lastChoice } from "../start/choice.ts";
import { hasKeptBoard, worksOffline } from "../start/kept-boards.ts";
import { waitForBoard } from "../start/new-game.ts";
import { addressOf, hasUnsent, isOnDevice, lastPlayed, marksOf, rememberedGames } from "./remembered.ts";
import { sendUnsent } from "./unsent.ts";

export interface Opening {
  id: string;
  transport: Transport;
}

export async function openingGame(): Promise<Opening> {
  const opening = await byAddress();
  // The lock keeps other tabs from taking this seat to deliver the same moves.
  navigator.locks?.request(`seat-${opening.id}`, { steal: true }, () => new Promise(() => {})).catch(() => {});
  sendUnsent(opening.id);
  return opening;
}

function byAddress(): Opening | Promise<Opening> {
  const [, page, id] = location.pathname.split("/");
  const query = new URLSearchParams(location.search);
  // A follow link's address does not name its game, so the server's word comes first.
  const named = find("#game").dataset.id || id;
  if (named) return onServer(named);
  if (!page) return frontPage();
  return onDevice(query.get("game"), choiceOf(query.get("size"), query.get("difficulty"), query.get("style")));
}

function onServer(id: string): Opening {
  if (["/", "/offline"].includes(location.pathname)) history.replaceState(null, "", `/g/${id}`);
  return { id, transport: new Connection(`/games/${id}/ws`) };
}

async function onDevice(id: string | null, choice: Choice): Promise<Opening> {
  const transport = (await import("./device.ts")).deviceGame(id, choice);
  if (!transport) return onServer(await serverGame());
  history.replaceState(null, "", addressOf({ id: transport.id, kind: "offline" }));
  return { id: transport.id, transport };
}

/** The front page opens on the game last played, or on a new one. */
async function frontPage(): Promise<Opening> {
  // If the guide cannot be loaded, the visitor gets a real board with the rules beside it.
  if (!lastPlayed() && (await needsGuide()))
    await import("../game/guide.ts").then(
      ({ guide }) => guide(),
      () => {},
    );
  // A race will have ended without its player.
  const latest = rememberedGames().find((snapshot) => !snapshot.game.rules.race && !isCompleted(snapshot))?.game;
  const resume = () =>
    latest && !isOnDevice(latest) ? onServer(latest.id) : onDevice(latest?.id ?? null, lastChoice());
  // The server does not know that these were played.
  if (latest && latest.id === lastPlayed() && (isOnDevice(latest) || hasUnsent(latest.id))) return resume();
  const canFallBack = worksOffline() && (latest || hasKeptBoard());
  const id = await (canFallBack ? unlessOutage(serverGame()) : serverGame());
  return id ? onServer(id) : resume();
}

async function serverGame(): Promise<string> {
  const last = (await api("GET", "/me")).unfinished.find(({ lastPlayed }) => lastPlayed)?.game;
  const isOver = rememberedGames().some((snapshot) => snapshot.game.id === last && isCompleted(snapshot));
  if (last && !isOver) return last;
  return (await waitForBoard((signal) => api("POST", "/games", { body: { mode: "solo", ...lastChoice() }, signal })))
    .id;
}

/** Whether a stored game is solved by the moves that the server has not heard. */
function isCompleted(snapshot: Snapshot): boolean {
  return Boolean(
    hasUnsent(snapshot.game.id) && snapshot.puzzle && isSolved(snapshot.puzzle, parseMarks(marksOf(snapshot))),
  );
}
