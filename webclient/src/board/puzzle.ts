// The basic types of a board: a puzzle, its marks and its geometry.

/** Cells count from 0 in row order. A clue is 0 for none and -1 for "?". */
export interface Puzzle {
  width: number;
  height: number;
  clues: readonly number[];
}

export type Mark = "empty" | "sea" | "island";

/** Sets each of `cells` to the mark at the same place in `marks`, such as "#o.". */
export interface Move {
  cells: number[];
  marks: string;
  /** Set on an undo or a redo. On a shared board these skip the cells that others have changed since. */
  undo?: true;
}

export const ANY_SIZE = -1;

const symbols: Record<Mark, string> = { empty: ".", sea: "#", island: "o" };

export function parseMark(symbol: string | undefined): Mark {
  return symbol === "#" ? "sea" : symbol === "o" ? "island" : "empty";
}

export function parseMarks(text: string): Mark[] {
  return Array.from(text, parseMark);
}

export function formatMarks(marks: readonly Mark[]): string {
  return marks.map((mark) => symbols[mark]).join("");
}

export function emptyMarks(puzzle: Puzzle): Mark[] {
  return puzzle.clues.map(() => "empty");
}

/** Changes `marks` in place. */
export function applyMove(marks: Mark[], move: Move): void {
  move.cells.forEach((cell, i) => {
    marks[cell] = parseMark(move.marks[i]);
  });
}

/** Reads a drawn board: a digit or "?" is a clue, "#" sea, "o" island and "." empty. */
export function drawn(...rows: string[]): { puzzle: Puzzle; marks: Mark[] } {
  const text = rows.join("");
  const clues = Array.from(text, (symbol) => (symbol === "?" ? ANY_SIZE : Number(symbol) || 0));
  return { puzzle: { width: text.length / rows.length, height: rows.length, clues }, marks: parseMarks(text) };
}

/** The row and column of a cell, from 0. */
export function locate(puzzle: Puzzle, cell: number): [row: number, column: number] {
  return [Math.floor(cell / puzzle.width), cell % puzzle.width];
}

export function neighbours(puzzle: Puzzle, cell: number): number[] {
  const [row, column] = locate(puzzle, cell);
  const found: number[] = [];
  if (row > 0) found.push(cell - puzzle.width);
  if (column > 0) found.push(cell - 1);
  if (column < puzzle.width - 1) found.push(cell + 1);
  if (row < puzzle.height - 1) found.push(cell + puzzle.width);
  return found;
}

/** The cells after `from` up to `to`, each sharing an edge with the last, so that a fast flick leaves no gap. */
export function path(puzzle: Puzzle, from: number, to: number): number[] {
  const [fromRow, fromColumn] = locate(puzzle, from);
  const [toRow, toColumn] = locate(puzzle, to);
  const rows = Math.abs(toRow - fromRow);
  const columns = Math.abs(toColumn - fromColumn);
  const cells: number[] = [];
  for (let cell = from, down = 0, across = 0; cell !== to; cells.push(cell)) {
    // Cross whichever grid line the straight line between the two centres meets first.
    if ((2 * across + 1) * rows < (2 * down + 1) * columns) {
      across++;
      cell += Math.sign(toColumn - fromColumn);
    } else {
      down++;
      cell += Math.sign(toRow - fromRow) * puzzle.width;
    }
  }
  return cells;
}
