// Counts the mistakes among unsent moves, by the server's rule. The server's own count replaces this one.

import { applyMove, type Mark, type Puzzle, parseMark } from "../board/puzzle.ts";
import { liveErrors } from "../board/rules.ts";
import type { Pending } from "../game/outbox.ts";

/** How long a new error may stand for free. */
export const MISTAKE_DELAY_MS = 1500;

interface Fault {
  at: number;
  cells: readonly number[];
  /** The errors that the move made, and that still stand. */
  keys: number[];
}

/** A pool is known by its first cell, and a faulty island by its clues. */
function errorsOf(puzzle: Puzzle, marks: readonly Mark[]): { keys: number[]; cells: number[] } {
  const errors = liveErrors(puzzle, marks);
  return {
    keys: errors.flatMap(({ flaw, cells }) =>
      flaw === "pool" ? cells.slice(0, 1) : cells.filter((cell) => puzzle.clues[cell]),
    ),
    cells: errors.flatMap(({ cells }) => cells),
  };
}

export function countMistakes(puzzle: Puzzle, before: readonly Mark[], moves: readonly Pending[], now: number): number {
  const marks = [...before];
  let errors = errorsOf(puzzle, marks);
  let faults: Fault[] = [];
  let mistakes = 0;
  for (const move of moves) {
    const { at = now, cells } = move;
    const elsewhere = cells.filter(
      (cell, i) => marks[cell] !== parseMark(move.marks[i]) && !errors.cells.includes(cell),
    );
    const free = faults.filter(
      (fault) => at - fault.at < MISTAKE_DELAY_MS && elsewhere.every((cell) => fault.cells.includes(cell)),
    );
    mistakes += faults.length - free.length;

    applyMove(marks, move);
    const after = errorsOf(puzzle, marks);
    faults = [...free, { at, cells, keys: after.keys.filter((key) => !errors.keys.includes(key)) }]
      .map((fault) => ({ ...fault, keys: fault.keys.filter((key) => after.keys.includes(key)) }))
      .filter(({ keys }) => keys.length > 0);
    errors = after;
  }
  return mistakes + faults.filter(({ at }) => now - at >= MISTAKE_DELAY_MS).length;
}
