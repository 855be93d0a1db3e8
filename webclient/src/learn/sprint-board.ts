// The board of a sprint, on which one press is an answer.

import { Board } from "../board/board.ts";
import { parseMark, parseMarks } from "../board/puzzle.ts";
import { BoardState } from "../board/state.ts";
import { find } from "../lib/dom.ts";
import { t } from "../lib/i18n.ts";
import type { Position } from "./sprint-run.ts";
import "#messages/sprint";

/** The second click of a double click would otherwise answer the next position. */
const DOUBLE_CLICK_MS = 300;

export class SprintBoard {
  private readonly holder = find("#sprint-board");
  private readonly hooks = { islandFirst: false };
  private board: Board | undefined;
  private shown: Position | undefined;
  private answeredAt = -Infinity;

  constructor(private readonly onAnswer: (cell: number, mark: "sea" | "island") => void) {
    const island = find<HTMLInputElement>("#brush [value=island]");
    find("#brush").addEventListener("change", () => {
      this.hooks.islandFirst = island.checked;
    });
  }

  /** With no position, the last one stays and takes no marks. */
  show(position: Position | undefined): void {
    if (this.board) this.board.locked = !position;
    this.holder.classList.toggle("waiting", !position);
    if (!position || position === this.shown) return;
    const old = this.board;
    const byKeyboard = old && !old.view.element.hasAttribute("data-pointer");
    const takesFocus = !old || this.holder.contains(document.activeElement);
    this.shown = position;
    this.board = this.newBoard(position);
    this.holder.replaceChildren(this.board.view.element);
    if (takesFocus) this.board.focus(old?.cursor ?? 0, byKeyboard ? "keyboard" : "pointer");
  }

  private newBoard(position: Position): Board {
    const given = parseMarks(position.marks);
    const board = new Board(new BoardState(position, given), t("sprint.board"), this.hooks);
    board.state.onChange = () => board.view.draw({ marks: board.state.marks });
    board.state.onMove = ({ cells: [cell, ...more], marks }) => {
      const mark = parseMark(marks[0]);
      const tooSoon = performance.now() - this.answeredAt < DOUBLE_CLICK_MS;
      if (cell === undefined || more.length > 0 || given[cell] !== "empty" || mark === "empty" || tooSoon) {
        board.state.reset(given);
        return;
      }
      this.answeredAt = performance.now();
      this.onAnswer(cell, mark);
    };
    return board;
  }
}
