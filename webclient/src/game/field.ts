// The player's own board, and the blank one that stands in for it until the start.

import { Board } from "../board/board.ts";
import { parseMarks } from "../board/puzzle.ts";
import type { Scene } from "../board/view.ts";
import { find } from "../dom.ts";
import { t } from "../i18n.ts";
import { show } from "./panel.ts";
import type { Snapshot } from "./protocol.ts";
import type { Session } from "./session.ts";
import type { Settings } from "./settings.ts";
import "#messages/game";

export class Field {
  board: Board | undefined;
  /** What a hint draws over the marks. */
  overlay: Pick<Scene, "reason" | "answer"> | undefined;
  showsSolution = false;

  constructor(
    private readonly session: Session,
    private readonly settings: Settings,
  ) {}

  draw(now: Snapshot): void {
    const { session, settings } = this;
    if (this.board?.state !== session.board) this.replaceBoard();
    show(find("#blank"), !this.board);
    if (!this.board) return;
    const { state, view } = this.board;
    this.board.locked = !session.solving || !session.may("move") || session.transport.status === "superseded";
    if (this.showsSolution && now.solution) {
      view.draw({ marks: parseMarks(now.solution), solved: true });
      return;
    }
    const solved = session.me?.state === "solved";
    if (solved && !view.element.hasAttribute("data-solved")) this.board.zoom.fit();
    view.draw({
      marks: state.marks,
      errors: session.errors,
      pencilled: state.pencilled,
      counters: settings.counters,
      dimFinished: settings.dimFinished,
      solved,
      ...(this.overlay ?? { reason: session.unsolved.flatMap(({ cells }) => cells) }),
    });
  }

  private replaceBoard(): void {
    const state = this.session.board;
    this.board?.view.element.remove();
    this.board = state && new Board(state, t("game.your-board"));
    if (!this.board) return;
    this.board.zoom.onChange = () => this.session.onChange();
    find("#field").append(this.board.view.element);
    // A racer on the keyboard has no time to go looking for the board.
    if (this.session.solving && this.session.now?.game.rules.race) this.board.focus(0, "pointer");
  }
}
