// What a device keeps about the games that are played on it.

import type { Snapshot } from "../api/protocol.ts";
import type { Memory } from "../board/state.ts";
import { type OpenStorage, Stored } from "../lib/stored.ts";
import type { Pending } from "./outbox.ts";

export interface GameStorage {
  outbox: Stored<Pending[]>;
  /** The board's undo history and trial. */
  board: Stored<Memory>;
  /** The last known state, and when its clues were revealed by the device's clock. */
  snapshot: Stored<{ now: Snapshot; origin: number }>;
  /** Notes that the game is being played in a seat, and forgets those played longest ago. */
  keep(seat: string): void;
  /**
   * Two people who share a browser may have seats in one game. If the outbox and the board are another seat's, this
   * puts them aside for its return, brings back this seat's own, and returns true.
   */
  changeSeat(seat: string): boolean;
}

interface Unsent {
  outbox: Pending[] | undefined;
  board: Memory | undefined;
}

type Parts = Omit<GameStorage, "keep" | "changeSeat"> & {
  seat: Stored<string>;
  otherSeats: Stored<Record<string, Unsent>>;
};

const GAMES_KEPT = 20;

export function gameStorage(game: string, storage?: OpenStorage): GameStorage {
  const partsOf = (id: string): Parts => ({
    outbox: new Stored(`outbox.${id}`, storage),
    board: new Stored(`board.${id}`, storage),
    snapshot: new Stored(`snapshot.${id}`, storage),
    seat: new Stored(`seat.${id}`, storage),
    otherSeats: new Stored(`other-seats.${id}`, storage),
  });
  const { outbox, board, snapshot, seat, otherSeats } = partsOf(game);
  return {
    outbox,
    board,
    snapshot,
    keep(playing) {
      const recent = new Stored<string[]>("games", storage);
      const games = [game, ...(recent.get() ?? []).filter((other) => other !== game)];
      for (const old of games.splice(GAMES_KEPT)) for (const part of Object.values(partsOf(old))) part.set(undefined);
      recent.set(games);
      seat.set(playing);
    },
    changeSeat(next) {
      const former = seat.get() ?? next;
      if (former === next) return false;
      const { [next]: own, ...others } = otherSeats.get() ?? {};
      otherSeats.set({ ...others, [former]: { outbox: outbox.get(), board: board.get() } });
      outbox.set(own?.outbox);
      board.set(own?.board);
      seat.set(next);
      return true;
    },
  };
}
