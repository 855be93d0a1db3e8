// The stock of boards that this device keeps for playing offline.

import { api } from "../api/api.ts";
import type { Puzzle } from "../board/puzzle.ts";
import { Stored } from "../lib/stored.ts";
import { type Choice, lastChoice } from "./choice.ts";

export interface KeptBoard {
  choice: Choice;
  puzzle: Puzzle;
  solution: string;
}

/** Boards are kept for this many of the choices that were last played. */
const CHOICES = 3;

const stock = new Stored<KeptBoard[]>("kept-boards");
const played = new Stored<Choice[]>("played-choices");

const same = (a: Choice, b: Choice) => a.size === b.size && a.difficulty === b.difficulty && a.style === b.style;
const kept = () => stock.get() ?? [];
const wantedCount = ({ size }: Choice) => (size <= 6 ? 10 : size <= 10 ? 5 : 2);

function withFirst(first: Choice): Choice[] {
  return [first, ...(played.get() ?? []).filter((choice) => !same(choice, first))].slice(0, CHOICES);
}

/** Whether a page can be opened with no connection. */
export function worksOffline(): boolean {
  return Boolean(navigator.serviceWorker?.controller);
}

export function notePlayed(choice: Choice): void {
  played.set(withFirst(choice));
}

export function hasKeptBoard(): boolean {
  return kept().length > 0;
}

/** Removes and returns the board that is nearest to a choice: first in size, then in difficulty, then in style. */
export function takeKeptBoard(wanted: Choice): KeptBoard | undefined {
  const distance = ({ choice }: KeptBoard) =>
    4 * Math.abs(choice.size - wanted.size) +
    2 * Number(choice.difficulty !== wanted.difficulty) +
    Number(choice.style !== wanted.style);
  const [nearest, ...rest] = kept().toSorted((a, b) => distance(a) - distance(b));
  stock.set(rest);
  return nearest;
}

/** Fetches the boards that are missing, one at a time. The first failure rejects, and the next page goes on. */
export async function restock(): Promise<void> {
  const choices = withFirst(lastChoice());
  for (const choice of choices) {
    const held = kept().filter((board) => same(board.choice, choice)).length;
    for (let count = held; count < wantedCount(choice); count++) {
      const { puzzle, solution } = await api("POST", "/offline-boards", { body: choice });
      stock.set([...kept(), { choice, puzzle, solution }]);
    }
  }
  // Boards of older choices are dropped last, so that a failed fetch never leaves the device with none.
  stock.set(kept().filter((board) => choices.some((choice) => same(board.choice, choice))));
}
