// One small puzzle, solved in five lessons. It runs in the browser alone and is never scored.

import { Board } from "../board/board.ts";
import { drawn, type Mark } from "../board/puzzle.ts";
import { isSolved, liveErrors } from "../board/rules.ts";
import { BoardState } from "../board/state.ts";
import { el, find } from "../lib/dom.ts";
import { t } from "../lib/i18n.ts";
import { CLICK_THROUGH_MS } from "./click-through.ts";
import { type Answer, answerOf } from "./example.ts";
import "#messages/tutorial";

const { puzzle, marks: solution } = drawn("o###1", "3#2##", "o#o#2", "####o", "3oo##");

const lessons: { name: string; answer?: Answer; reason?: number[] }[] = [
  { name: "wall", answer: answerOf("...x1 3.2.x ....2 ..... 3...."), reason: [4] },
  { name: "between", answer: answerOf("...#1 3x2.# ....2 ..... 3...."), reason: [5, 7] },
  { name: "reach", answer: answerOf("...#1 3#2.# ....2 ..xx. 3..xx"), reason: [7, 14, 20] },
  { name: "pool", answer: answerOf("...#1 3#2.# ....2 ..##+ 3.+##"), reason: [17, 18, 23, 24] },
  { name: "alone" },
];

export class Tutorial {
  private readonly board = new Board(new BoardState(puzzle), t("tutorial.board"));
  private lessonShown: number | undefined;
  private revealed: Answer | undefined;
  private correction: number | undefined;

  constructor(private readonly onDone: () => void) {
    const { state, view } = this.board;
    find("#tutorial-board").append(view.element);
    find("#show").addEventListener("click", () => this.help());
    find("#restart").addEventListener("click", () => state.clear());
    state.onMove = () => {
      this.revealed = undefined;
    };
    state.onChange = () => this.draw();
    this.draw();
  }

  private missing(answer: Answer): number[] {
    const { marks } = this.board.state;
    return answer.cells.filter((cell) => marks[cell] !== answer.mark);
  }

  private get lesson(): number {
    return lessons.findIndex(({ answer }) => !answer || this.missing(answer).length > 0);
  }

  private get wrongCells(): number[] {
    return this.board.state.marks.flatMap((mark, cell) => (mark !== "empty" && mark !== solution[cell] ? [cell] : []));
  }

  /** Puts the lesson's marks in. In the last lesson it only points at one cell. */
  private help(): void {
    const { state } = this.board;
    const answer = lessons[this.lesson]?.answer;
    if (answer) {
      state.set(answer.cells, answer.mark);
      return;
    }
    const nextSea = solution.findLastIndex((mark, cell) => mark === "sea" && state.marks[cell] !== "sea");
    const cell = this.wrongCells[0] ?? nextSea;
    this.revealed = { cells: [cell], mark: solution[cell] as Mark };
    this.draw();
  }

  private draw(wrong: number[] = []): void {
    const { state, view } = this.board;
    const { marks } = state;
    const solved = !state.inStroke && isSolved(puzzle, marks);
    if (!state.inStroke) this.teach(solved ? lessons.length : this.lesson);
    const { answer, reason } = lessons[this.lessonShown ?? 0] ?? {};
    view.draw({
      marks,
      solved,
      reason,
      answer: answer ? { cells: this.missing(answer), mark: answer.mark } : this.revealed,
      errors: [...wrong, ...liveErrors(puzzle, marks).flatMap(({ cells }) => cells)],
    });
    if (this.board.locked !== solved) this.board.locked = solved;

    find("#correction").textContent = wrong.length > 0 ? t("tutorial.wrong") : "";
    clearTimeout(this.correction);
    if (wrong.length === 0 && this.wrongCells.length > 0) {
      this.correction = setTimeout(() => this.draw(this.wrongCells), CLICK_THROUGH_MS);
    }
  }

  private teach(lesson: number): void {
    if (lesson === this.lessonShown) return;
    this.lessonShown = lesson;
    const name = lessons[lesson]?.name ?? "done";
    const progress = t("tutorial.step", { step: Math.min(lesson + 1, lessons.length), steps: lessons.length });
    const steps = lessons.map((_, index) => el("i", { class: index <= lesson && "reached" }));
    find("#lesson").replaceChildren(
      el("div", { class: "steps", role: "img", "aria-label": progress }, ...steps),
      el("h3", {}, t(`tutorial.${name}`)),
      el("p", {}, t(`tutorial.${name}-text`)),
    );
    find("#graduate").hidden = name !== "done";
    find("#show").hidden = name === "done";
    if (name === "done") this.onDone();
  }
}
