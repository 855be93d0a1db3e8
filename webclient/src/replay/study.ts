// Shows one moment of a review on its board, with the same steps as a hint.

import type { Puzzle } from "../board/puzzle.ts";
import { Stepper } from "../hints/explanation.ts";
import { find } from "../lib/dom.ts";
import { setText, show } from "../lib/draw.ts";
import type { Entry } from "../race/standings.ts";
import type { Moment } from "./review.ts";

export class Study {
  moment: Moment | undefined;
  private button: Element | undefined;
  private readonly panel = find("#study");
  private readonly stepper = new Stepper(() => this.draw());

  constructor(
    private readonly puzzle: Puzzle,
    private readonly onFrame: (moment: Moment) => void,
  ) {
    this.panel.prepend(this.stepper.element);
  }

  /** What to draw over the studied board. */
  get overlay(): Entry["overlay"] {
    const { frame } = this.stepper;
    const { reason, answer, overlays = [] } = frame ?? {};
    // Before the last frame the player's errors are hidden, so that red marks only the rule that the chain breaks.
    const errors = frame && !answer ? [] : this.moment?.errors;
    return { reason, answer, ...(overlays.length > 0 && { overlays }), ...(errors && { errors }) };
  }

  open(moment: Moment, button: Element): void {
    this.close();
    this.moment = moment;
    this.button = button;
    button.ariaPressed = "true";
    this.stepper.show(moment.step, this.puzzle);
    show(this.panel, moment.step);
    this.draw();
  }

  close(): void {
    if (this.button) this.button.ariaPressed = "false";
    this.moment = this.button = undefined;
    show(this.panel, false);
  }

  private draw(): void {
    if (!this.moment) return;
    setText(find("#study-text"), this.stepper.frame?.text ?? "");
    this.onFrame(this.moment);
    this.revealBoard(this.moment.player);
  }

  /** The controls stick to the foot of the window, so the board must stop above them. */
  private revealBoard(player: string): void {
    const card = find(`#standings [data-player=${player}]`);
    card.style.scrollMarginBottom = `${find("#controls").offsetHeight}px`;
    card.scrollIntoView({ block: "nearest" });
  }
}
