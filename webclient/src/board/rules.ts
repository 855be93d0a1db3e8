// The puzzle's rules, applied to the visible marks. Normally the server reports errors. These functions are for marks
// that it has not seen: a trial, an unsent move, the tutorial and an offline game.

import { ANY_SIZE, type Mark, neighbours, type Puzzle } from "./puzzle.ts";

export type Flaw = "pool" | "joined-clues" | "island-too-large" | "island-too-small" | "island-no-clue" | "sea-split";

export interface Violation {
  flaw: Flaw;
  cells: number[];
}

export function regions(puzzle: Puzzle, inside: (cell: number) => boolean): number[][] {
  const seen = new Set<number>();
  const found: number[][] = [];
  for (const start of puzzle.clues.keys()) {
    if (seen.has(start) || !inside(start)) continue;
    const region = [start];
    seen.add(start);
    for (const cell of region) {
      for (const next of neighbours(puzzle, cell)) {
        if (seen.has(next) || !inside(next)) continue;
        seen.add(next);
        region.push(next);
      }
    }
    found.push(region);
  }
  return found;
}

export function markedIslands(puzzle: Puzzle, marks: readonly Mark[]): number[][] {
  return regions(puzzle, (cell) => marks[cell] === "island" || puzzle.clues[cell] !== 0);
}

function islandFlaw(puzzle: Puzzle, island: number[]): Flaw | undefined {
  const [size, another] = island.map((cell) => puzzle.clues[cell]).filter(Boolean);
  if (another) return "joined-clues";
  if (!size) return "island-no-clue";
  if (size === ANY_SIZE || size === island.length) return undefined;
  return size < island.length ? "island-too-large" : "island-too-small";
}

function pools(puzzle: Puzzle, marks: readonly Mark[]): Violation[] {
  const found: Violation[] = [];
  for (const corner of marks.keys()) {
    const cells = [corner, corner + 1, corner + puzzle.width, corner + puzzle.width + 1];
    if ((corner + 1) % puzzle.width !== 0 && cells.every((cell) => marks[cell] === "sea")) {
      found.push({ flaw: "pool", cells });
    }
  }
  return found;
}

/** Each 2×2 block of sea, and each marked island with two clues or more cells than its clue. */
export function liveErrors(puzzle: Puzzle, marks: readonly Mark[]): Violation[] {
  const found = pools(puzzle, marks);
  for (const cells of markedIslands(puzzle, marks)) {
    const flaw = islandFlaw(puzzle, cells);
    if (flaw === "joined-clues" || flaw === "island-too-large") found.push({ flaw, cells });
  }
  return found;
}

/** The rules that the sea marks break. If the sea is split, every part but the largest is reported. */
export function flaws(puzzle: Puzzle, marks: readonly Mark[]): Violation[] {
  const found = pools(puzzle, marks);
  for (const cells of regions(puzzle, (cell) => marks[cell] !== "sea")) {
    const flaw = islandFlaw(puzzle, cells);
    if (flaw) found.push({ flaw, cells });
  }
  const seas = regions(puzzle, (cell) => marks[cell] === "sea").sort((a, b) => b.length - a.length);
  for (const cells of seas.slice(1)) found.push({ flaw: "sea-split", cells });
  return found;
}

/** Whether the sea marks solve the puzzle. Island marks are optional. */
export function isSolved(puzzle: Puzzle, marks: readonly Mark[]): boolean {
  return flaws(puzzle, marks).length === 0;
}

/** The cells of the islands that are walled in at the size of their one clue. */
export function finishedIslands(puzzle: Puzzle, marks: readonly Mark[]): number[] {
  const finished = (island: number[]) =>
    !islandFlaw(puzzle, island) &&
    // Any walled area fits a "?", so it counts only once the player has marked all of it.
    (island.every((cell) => puzzle.clues[cell] !== ANY_SIZE) ||
      island.every((cell) => puzzle.clues[cell] !== 0 || marks[cell] === "island"));
  return regions(puzzle, (cell) => marks[cell] !== "sea")
    .filter(finished)
    .flat();
}

/** The size of each marked island of two cells or more, keyed by its clue's cell or else its first. */
export function islandSizes(puzzle: Puzzle, marks: readonly Mark[]): Map<number, number> {
  const sizes = new Map<number, number>();
  for (const island of markedIslands(puzzle, marks)) {
    if (island.length > 1) sizes.set(island.find((cell) => puzzle.clues[cell]) ?? Math.min(...island), island.length);
  }
  return sizes;
}
