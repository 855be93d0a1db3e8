// Endless drills of one technique: the player marks a cell that it proves, and is shown why.

import { act, onPress } from "../api/action.ts";
import { api } from "../api/api.ts";
import type { Step } from "../api/protocol.ts";
import { Board } from "../board/board.ts";
import { type Mark, parseMarks } from "../board/puzzle.ts";
import { BoardState } from "../board/state.ts";
import { Stepper } from "../hints/explanation.ts";
import { whereToLook } from "../hints/look.ts";
import { explain } from "../hints/words.ts";
import { find } from "../lib/dom.ts";
import { t } from "../lib/i18n.ts";
import { CLICK_THROUGH_MS } from "./click-through.ts";
import { record } from "./progress.ts";
import "#messages/trainer";

interface Drill {
  board: Board;
  given: Mark[];
  solution: Mark[];
  steps: Step[];
  /** How much help the player has had. After "missed" or "look" the drill does not count as found. "answer" ends it. */
  help: "none" | "missed" | "look" | "answer";
}

export class Drills {
  private drill: Drill | undefined;
  private judging = 0;
  private readonly stepper = new Stepper((frame) => this.say(frame.text));
  private readonly next = find("#next-drill");
  private readonly helper = find("#help-me");

  constructor(
    private readonly technique: string,
    private readonly onRecord: () => void,
  ) {
    this.helper.before(this.stepper.element);
    this.helper.addEventListener("click", () => this.help());
    const report = (text: string) => this.say(text);
    onPress(this.next, () => this.load(), report);
    act(this.next, () => this.load(), report);
  }

  private async load(): Promise<void> {
    const made = await api("POST", "/drills/{technique}", { path: { technique: this.technique } });
    clearTimeout(this.judging);
    const board = new Board(new BoardState(made.puzzle, parseMarks(made.marks)), t("trainer.board"));
    const [given, solution] = [parseMarks(made.marks), parseMarks(made.solution)];
    const drill: Drill = { board, given, solution, steps: made.steps, help: "none" };
    board.state.onChange = () => this.changed(drill);
    this.drill = drill;
    this.stepper.show(undefined, made.puzzle);
    find("#drill-board").replaceChildren(board.view.element);
    if (document.activeElement === this.next) board.focus(0, "pointer");
    this.say(t(made.easiest ? "trainer.find" : "trainer.find-among"));
  }

  private changed(drill: Drill): void {
    const { marks, inStroke } = drill.board.state;
    this.draw();
    clearTimeout(this.judging);
    const cells = [...marks.keys()].filter((cell) => marks[cell] !== drill.given[cell]);
    if (inStroke || drill.help === "answer" || cells.length === 0) return;
    const proofs = cells.map((cell) => drill.steps.find((s) => s.cells.includes(cell) && s.mark === marks[cell]));
    if (proofs[0] && proofs.every(Boolean)) this.answer(drill, proofs[0], true);
    else this.judging = setTimeout(() => this.takeBack(drill, cells), CLICK_THROUGH_MS);
  }

  private takeBack(drill: Drill, cells: number[]): void {
    const { state } = drill.board;
    const isSea = (marks: readonly Mark[], cell: number) => marks[cell] === "sea";
    const wrong = cells.some(
      (cell) => state.marks[cell] !== "empty" && isSea(state.marks, cell) !== isSea(drill.solution, cell),
    );
    if (wrong) this.recordHelp(drill, "missed");
    state.reset([...drill.given]);
    this.say(t(wrong ? "trainer.wrong" : "trainer.other"));
  }

  private help(): void {
    const { drill } = this;
    const step = drill?.steps[0];
    if (!drill || !step) return;
    if (drill.help === "look") {
      this.answer(drill, step, false);
      return;
    }
    this.recordHelp(drill, "look");
    this.say(explain(step, drill.board.state.puzzle, "look"));
  }

  private recordHelp(drill: Drill, help: Drill["help"]): void {
    if (drill.help === "none") record(this.technique, 0, 1);
    if (drill.help !== "look") drill.help = help;
    this.onRecord();
  }

  private answer(drill: Drill, step: Step, found: boolean): void {
    if (found && drill.help === "none") record(this.technique, 1, -1);
    drill.help = "answer";
    drill.board.locked = true;
    drill.board.state.reset([...drill.given]);
    this.stepper.show(step, drill.board.state.puzzle);
    this.say(`${found ? t("trainer.right") : ""} ${this.stepper.frame?.text}`.trim());
    this.onRecord();
    this.next.focus({ preventScroll: true });
  }

  private say(text: string): void {
    find("#drill-text").textContent = text;
    this.draw();
  }

  private draw(): void {
    const { drill } = this;
    const over = !drill || drill.help === "answer";
    this.helper.hidden = over;
    this.helper.textContent = t(drill?.help === "look" ? "trainer.answer" : "trainer.where");
    this.next.classList.toggle("primary", over);
    const hinted = drill?.help === "look" ? drill.steps[0] : undefined;
    const look = hinted && whereToLook(hinted);
    drill?.board.view.draw({ marks: drill.board.state.marks, reason: look, ...this.stepper.frame });
  }
}
