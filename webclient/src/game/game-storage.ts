// What a device keeps about the games that are played on it.

import type { Memory } from "../board/state.ts";
import type { Pending } from "./outbox.ts";
import type { Snapshot } from "./protocol.ts";
import { type OpenStorage, Stored } from "./stored.ts";

export interface GameStorage {
  outbox: Stored<Pending[]>;
  /** The board's undo history and trial. */
  board: Stored<Memory>;
  /** The last known state, and when its clues were revealed by the device's clock. */
  snapshot: Stored<{ now: Snapshot; origin: number }>;
  /** Notes that the game is being played, and forgets those played longest ago. */
  keep(): void;
}

const GAMES_KEPT = 20;

export function gameStorage(game: string, storage?: OpenStorage): GameStorage {
  const partsOf = (id: string): Omit<GameStorage, "keep"> => ({
    outbox: new Stored(`outbox.${id}`, storage),
    board: new Stored(`board.${id}`, storage),
    snapshot: new Stored(`snapshot.${id}`, storage),
  });
  return {
    ...partsOf(game),
    keep() {
      const recent = new Stored<string[]>("games", storage);
      const games = [game, ...(recent.get() ?? []).filter((other) => other !== game)];
      for (const old of games.splice(GAMES_KEPT)) for (const part of Object.values(partsOf(old))) part.set(undefined);
      recent.set(games);
    },
  };
}
