// The player's own board, and the blank placeholder that is shown until the game starts.

import type { Snapshot } from "../api/protocol.ts";
import { hasLostSeat } from "../api/transport.ts";
import { Board } from "../board/board.ts";
import type { Overlay } from "../board/overlay.ts";
import { parseMarks } from "../board/puzzle.ts";
import { isSolved } from "../board/rules.ts";
import type { BoardState } from "../board/state.ts";
import type { Hooks } from "../board/target.ts";
import type { Scene } from "../board/view.ts";
import { find } from "../lib/dom.ts";
import { show } from "../lib/draw.ts";
import { t } from "../lib/i18n.ts";
import type { Session } from "./session.ts";
import type { Settings } from "./settings.ts";
import "#messages/board";
import "#messages/game";

export class Field implements Hooks {
  board: Board | undefined;
  /** What a hint draws over the marks. */
  overlay: Pick<Scene, "reason" | "answer"> | undefined;
  /** Other overlays, keyed by the feature that draws them. Set them before `draw` is called. */
  readonly overlays = new Map<string, readonly Overlay[]>();
  /** The expert's aids, once they are loaded. */
  aids: ((state: BoardState) => Overlay[]) | undefined;
  showsSolution = false;
  onCursor: Hooks["onCursor"];
  onPoint: Hooks["onPoint"];
  picker: Hooks["picker"];
  islandFirst = false;

  constructor(
    private readonly session: Session,
    private readonly settings: Settings,
  ) {}

  /** Whether the board is solved on this device, but the server is unreachable and does not know yet. */
  get solvedOffline(): boolean {
    const { board, solving, transport, stalled } = this.session;
    const cutOff = transport.status === "offline" || stalled;
    return Boolean(
      cutOff && solving && board && !board.inTrial && !board.inStroke && isSolved(board.puzzle, board.marks),
    );
  }

  draw(snapshot: Snapshot): void {
    const { session, settings } = this;
    if (this.board?.state !== session.board) this.replaceBoard();
    show(find("#blank"), !this.board);
    if (!this.board) return;
    const { state, view } = this.board;
    const { solvedOffline } = this;
    this.board.locked = solvedOffline || !session.solving || !session.may("move") || hasLostSeat(session.transport);
    if (this.showsSolution && snapshot.solution) {
      view.draw({ marks: parseMarks(snapshot.solution), solved: true });
      return;
    }
    const solved = solvedOffline || session.me?.state === "solved";
    if (solved && !view.element.hasAttribute("data-solved")) this.board.zoom.fit();
    view.draw({
      marks: state.marks,
      errors: session.errors,
      pencilled: state.pencilled,
      overlays: solved ? [] : [this.aids?.(state) ?? [], ...this.overlays.values(), guessesOf(state)].flat(),
      counters: settings.counters,
      dimFinished: settings.dimFinished,
      solved,
      ...(this.overlay ?? { reason: session.unsolved.flatMap(({ cells }) => cells) }),
    });
  }

  private replaceBoard(): void {
    const state = this.session.board;
    this.board?.view.element.remove();
    this.board = state && new Board(state, t("game.your-board"), this);
    find("#game").classList.toggle("long-board", this.board?.zoom.isLong === true);
    if (!this.board) return;
    this.board.zoom.onChange = () => this.session.onChange();
    find("#field").append(this.board.view.element);
    // Focus the board when a race starts, so that a keyboard player loses no time.
    if (this.session.solving && this.session.snapshot?.game.rules.race) this.board.focus(0, "pointer");
  }
}

/** The colour of a trial, by its depth from 1, as styles/board.css has it. */
export function trialColor(depth: number): string {
  return `var(--trial${["-3", "", "-2"][depth % 3]})`;
}

function guessesOf(state: BoardState): Overlay[] {
  return state.guesses.map((cells, i) => ({
    kind: "shape",
    cells,
    color: trialColor(i + 1),
    label: String(i + 1),
    says: t("board.guess", { number: i + 1 }),
  }));
}
