// What localStorage holds for each game that is played on this device.

import type { Snapshot } from "../api/protocol.ts";
import type { Puzzle } from "../board/puzzle.ts";
import type { Memory } from "../board/state.ts";
import { type OpenStorage, Stored } from "../lib/stored.ts";
import type { Pending } from "./outbox.ts";

/** Released versions stored only the first two fields. */
export interface StoredSnapshot {
  now: Snapshot;
  /** The device's time when the clues were revealed. */
  origin: number;
  /** When the server last spoke of the game. */
  heard?: number;
  /** The clues, which the snapshot of a paused game lacks. */
  puzzle?: Puzzle | undefined;
}

export interface GameStorage {
  outbox: Stored<Pending[]>;
  /** The board's undo history and trial. */
  board: Stored<Memory>;
  snapshot: Stored<StoredSnapshot>;
  /** When the board was last in view. */
  seen: Stored<number>;
  /** When the player ended a pause, until the server has heard of it. */
  resumed: Stored<number>;
  /** Records that the game is being played in this seat, and deletes the oldest games that have nothing to send. */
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
    seen: new Stored(`seen.${id}`, storage),
    resumed: new Stored(`resumed.${id}`, storage),
    seat: new Stored(`seat.${id}`, storage),
    otherSeats: new Stored(`other-seats.${id}`, storage),
  });
  const { seat, otherSeats, ...parts } = partsOf(game);
  const { outbox, board } = parts;
  return {
    ...parts,
    keep(playing) {
      const recent = new Stored<string[]>("games", storage);
      const games = [game, ...(recent.get() ?? []).filter((other) => other !== game)];
      for (const id of games.splice(GAMES_KEPT)) {
        const old = partsOf(id);
        if (old.outbox.get() && old.snapshot.get()) games.push(id);
        else for (const part of Object.values(old)) part.set(undefined);
      }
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
