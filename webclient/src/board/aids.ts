// Aids for experts. They use only the visible marks, so they reveal nothing about the solution.

import { ANY_SIZE, type Mark, neighbours, type Puzzle } from "./puzzle.ts";
import { markedIslands, regions } from "./rules.ts";

/**
 * Numbers the separate parts of the sea. A part keeps its number as it grows. Parts that join take the larger one's
 * number.
 */
export class SeaParts {
  private numbers = new Map<number, number>();

  /** The cells of each part, by its number from 0. */
  update(puzzle: Puzzle, marks: readonly Mark[]): Map<number, number[]> {
    const parts = regions(puzzle, (cell) => marks[cell] === "sea").sort((a, b) => b.length - a.length);
    const numbered = new Map<number, number[]>();
    const fresh = parts.filter((cells) => {
      const former = this.commonestNumber(cells);
      if (former === undefined || numbered.has(former)) return true;
      numbered.set(former, cells);
      return false;
    });
    let number = 0;
    for (const cells of fresh) {
      while (numbered.has(number)) number++;
      numbered.set(number, cells);
    }
    this.numbers = new Map([...numbered].flatMap(([number, cells]) => cells.map((cell) => [cell, number])));
    return numbered;
  }

  private commonestNumber(cells: number[]): number | undefined {
    const votes = new Map<number, number>();
    for (const cell of cells) {
      const number = this.numbers.get(cell);
      if (number !== undefined) votes.set(number, (votes.get(number) ?? 0) + 1);
    }
    return [...votes].sort((a, b) => b[1] - a[1])[0]?.[0];
  }
}

/**
 * A clue's marked island, and the cells that it can still grow into. A path to such a cell is no longer than the
 * island's missing cells, crosses no sea and touches no other clue's island.
 */
export function reachOf(puzzle: Puzzle, marks: readonly Mark[], clue: number): { island: number[]; reach: number[] } {
  const clued = markedIslands(puzzle, marks).filter((cells) => cells.some((cell) => puzzle.clues[cell]));
  const island = clued.find((cells) => cells.includes(clue)) ?? [];
  const others = clued.filter((cells) => cells !== island).flat();
  const closed = new Set([...island, ...others, ...others.flatMap((cell) => neighbours(puzzle, cell))]);
  const size = puzzle.clues[clue] === ANY_SIZE ? puzzle.clues.length : (puzzle.clues[clue] ?? 0);
  const reach: number[] = [];
  let edge = island;
  for (let left = size - island.length; left > 0 && edge.length > 0; left--) {
    const around = new Set(edge.flatMap((cell) => neighbours(puzzle, cell)));
    edge = [...around].filter((cell) => marks[cell] !== "sea" && !closed.has(cell));
    for (const cell of edge) closed.add(cell);
    reach.push(...edge);
  }
  return { island, reach };
}
