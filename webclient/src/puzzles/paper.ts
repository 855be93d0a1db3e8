// A board for paper. It is SVG, which prints its shading even where a browser leaves backgrounds out.

import { ANY_SIZE, locate, type Puzzle } from "../board/puzzle.ts";
import { svg } from "../lib/dom.ts";

/** Draws a puzzle, with the sea of `marks` shaded. A cell is one unit wide. */
export function paperBoard(puzzle: Puzzle, label: string, marks = ""): SVGElement {
  const { width, height } = puzzle;
  const lines = (count: number, line: (at: number) => string) =>
    Array.from({ length: count - 1 }, (_, i) => line(i + 1));
  const rules = [...lines(width, (x) => `M${x} 0V${height}`), ...lines(height, (y) => `M0 ${y}H${width}`)];
  const sea: string[] = [];
  const clues: SVGElement[] = [];
  puzzle.clues.forEach((clue, cell) => {
    const [y, x] = locate(puzzle, cell);
    const text = clue === ANY_SIZE ? "?" : String(clue);
    if (clue) clues.push(svg("text", { x: x + 0.5, y: y + 0.5, "font-size": Math.min(0.62, 1.4 / text.length) }, text));
    if (marks[cell] === "#") sea.push(`M${x} ${y}h1v1h-1z`);
  });
  const board = svg(
    "svg",
    { class: "paper-board", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label },
    svg("path", { class: "sea", d: sea.join("") }),
    svg("path", { class: "rules", d: rules.join("") }),
    svg("rect", { width, height }),
    ...clues,
  );
  board.style.setProperty("--columns", String(width));
  board.style.setProperty("--rows", String(height));
  return board;
}
