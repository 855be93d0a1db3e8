// What localStorage holds for each game that is played on this device.

import type { Snapshot } from "../api/protocol.ts";
import type { Memory } from "../board/state.ts";
import { type OpenStorage, Stored } from "../lib/stored.ts";
import type { Pending } from "./outbox.ts";

export interface GameStorage {
  outbox: Stored<Pending[]>;
  /** The board's undo history and trial. */
  board: Stored<Memory>;
  /**
   * The last snapshot, and the device's time when the clues were revealed. Released versions stored these field names.
   */
  snapshot: Stored<{ now: Snapshot; origin: number }>;
  /** Records that the game is being played in this seat, and deletes the data of the oldest games. */
  keep(seat: string): void;
  /**
   * Two people who share a browser may both have a seat in one game. If the stored outbox and board belong to another
   * seat, this saves them for later, restores this seat's own, and returns true.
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
