// A hint in stages: where to look, then the answer with its reason, and last the marks themselves.

import { errorText } from "../api/api.ts";
import type { ServerMessage, Snapshot, Step } from "../api/protocol.ts";
import type { Mark } from "../board/puzzle.ts";
import { placeOf } from "../board/view.ts";
import { confirmFirst } from "../game/dialogs.ts";
import type { Field } from "../game/field.ts";
import type { Session } from "../game/session.ts";
import { find } from "../lib/dom.ts";
import { announce, setText, show } from "../lib/draw.ts";
import { t } from "../lib/i18n.ts";
import { toast } from "../lib/toast.ts";
import type { Stepper } from "./hint-steps.ts";
import { whereToLook } from "./look.ts";
import type { explain } from "./words.ts";
import "#messages/tools";

export class Hints {
  private step: Step | undefined;
  private stage: "look" | "why" = "look";
  /** The marks that the hint was asked for. The hint closes once a cell other than its own changes. */
  private position: Mark[] | undefined;
  /** Until this has loaded, a hint is drawn without its chain or shapes. */
  private stepper: Stepper | undefined;
  /** The sentences are loaded with the first hint. */
  private explain: typeof explain | undefined;

  constructor(
    private readonly session: Session,
    private readonly field: Field,
  ) {
    find("#hint-next").addEventListener("click", () => this.advance());
    find("#hint-close").addEventListener("click", () => this.close());
  }

  /** Asks for a hint, or takes the one on show a stage further. */
  advance(): void {
    const { session, step } = this;
    if (!session.may("hint") || !session.board || session.board.inTrial) return;
    if (!step) {
      const costsRank = session.snapshot?.game.rules.hintCostsRank && !session.me?.assisted;
      if (costsRank) confirmFirst(t("tools.take-hint"), t("tools.hint-costs"), () => this.ask());
      else this.ask();
    } else if (this.stage === "look") {
      this.present(step, "why");
      session.onChange();
    } else {
      session.board.set(step.cells, step.mark);
    }
  }

  close(): void {
    this.step = this.position = undefined;
    this.session.onChange();
  }

  draw(snapshot: Snapshot, message?: ServerMessage): void {
    const theirs = message?.type === "hint" && message.player !== undefined && message.player !== snapshot.you?.player;
    if (theirs) this.position = this.session.board?.marks;
    if (message?.type === "hint" && !this.explain) {
      this.drawWithWords(snapshot, message).catch((error) => toast(errorText(error)));
      return;
    }
    // A double press gets the same hint twice. Ignore the second, or the hint would go back a stage.
    if (message?.type === "hint" && this.position && String(message.cells) !== String(this.step?.cells)) {
      // A hint about a wrong mark skips the first stage, since pointing at the cell gives the answer.
      this.present(message, message.technique === "wrong-mark" ? "why" : "look", theirs);
    }
    if (this.step && this.isOutdated(this.step)) this.step = this.position = undefined;
    const { step, stage } = this;
    const note = find("#hint-note");
    if (!step && note.contains(document.activeElement)) this.field.board?.focus(undefined, "pointer");
    show(note, step);
    const frame = step && this.stepper?.frame;
    this.field.overlays.set("hint", frame?.overlays ?? []);
    const plain = step && (stage === "look" ? { reason: whereToLook(step) } : { reason: step.reason, answer: step });
    this.field.overlay = frame ? { reason: frame.reason, answer: frame.answer } : plain;
    if (!step || !snapshot.puzzle || !this.explain) return;
    setText(find("#hint-text"), frame?.text ?? this.explain(step, snapshot.puzzle, stage));
    setText(find("#hint-next"), t(stage === "look" ? "tools.hint-answer" : "tools.hint-apply"));
  }

  private async drawWithWords(snapshot: Snapshot, hint: ServerMessage): Promise<void> {
    this.explain = (await import("./words.ts")).explain;
    this.draw(snapshot, hint);
    this.session.onChange();
  }

  private ask(): void {
    this.position = this.session.board?.marks;
    this.session.command({ type: "hint" });
  }

  private present(step: Step, stage: "look" | "why", unasked = false): void {
    this.step = step;
    this.stage = stage;
    this.drawInFull(unasked).catch(() => {}); // the plain hint is still true
    const board = this.field.board;
    const cells = stage === "look" ? whereToLook(step).slice(0, 1) : step.cells;
    if (!board || this.isOutdated(step)) return;
    if (!unasked) board.zoom.reveal(cells[0] ?? 0);
    const places = cells.map((cell) => placeOf(board.state.puzzle, cell)).join("; ");
    announce(`${this.explain?.(step, board.state.puzzle, stage)} (${places})`);
  }

  private async drawInFull(unasked: boolean): Promise<void> {
    const puzzle = this.session.snapshot?.puzzle;
    if (!puzzle) return;
    this.stepper?.show(undefined, puzzle);
    const { Stepper, scrollBoardIntoView } = await import("./hint-steps.ts");
    this.stepper ??= new Stepper((frame) => {
      announce(frame.text);
      this.session.onChange();
      scrollBoardIntoView(find("#hint-note"));
    });
    find("#hint-next").before(this.stepper.element);
    this.stepper.show(this.stage === "why" ? this.step : undefined, puzzle);
    this.session.onChange();
    if (!unasked) scrollBoardIntoView(find("#hint-note"));
  }

  private isOutdated(step: Step): boolean {
    const board = this.session.board;
    if (!board || board.inTrial || !this.session.solving) return true;
    const marks = board.marks;
    // On a shared board others mark all the time, so only the hint's own cells count.
    const watched = this.session.snapshot?.game.rules.shared
      ? [...step.cells, ...whereToLook(step)]
      : [...marks.keys()];
    const changed = watched.filter((cell) => marks[cell] !== this.position?.[cell]);
    return (
      changed.some((cell) => step.technique === "wrong-mark" || !step.cells.includes(cell)) ||
      step.cells.every((cell) => marks[cell] === step.mark)
    );
  }
}
