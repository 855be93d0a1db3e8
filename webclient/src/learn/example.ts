import { drawn, type Mark } from "../board/puzzle.ts";
import { liveErrors } from "../board/rules.ts";
import { BoardView } from "../board/view.ts";

export interface Answer {
  cells: number[];
  mark: Mark;
}

/** The cells that a drawing decides: "x" becomes sea and "+" island. */
export function answerOf(drawing: string): Answer {
  const symbols = [...drawing.replaceAll(" ", "")];
  return {
    cells: [...symbols.keys()].filter((cell) => symbols[cell] === "x" || symbols[cell] === "+"),
    mark: symbols.includes("+") ? "island" : "sea",
  };
}

/** Draws the board that an element describes, with a space between its rows. */
export function drawExample(holder: HTMLElement): void {
  const { board = "", label = "", solved } = holder.dataset;
  const { puzzle, marks } = drawn(...board.split(" "));
  const view = new BoardView(puzzle, label);
  view.draw({
    marks,
    errors: liveErrors(puzzle, marks).flatMap(({ cells }) => cells),
    solved: solved !== undefined,
  });
  holder.append(view.element);
}
