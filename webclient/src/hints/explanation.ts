// A deduction as pictures to step through: a chain link by link, or an island shape by shape.
// The test in engine/internal/audit checks each sentence against its picture. Update its script when this file changes.

import type { Step } from "../api/protocol.ts";
import type { Overlay } from "../board/overlay.ts";
import type { Mark, Puzzle } from "../board/puzzle.ts";
import type { Scene } from "../board/view.ts";
import { el, icon } from "../lib/dom.ts";
import { t } from "../lib/i18n.ts";
import { explain } from "./words.ts";
import "#messages/board";
import "#messages/explanation";

/** One picture with its sentence. */
export interface Frame extends Pick<Scene, "reason" | "answer"> {
  text: string;
  overlays: Overlay[];
}

type Link = { cells: number[]; mark: Mark };
type Broken = NonNullable<Step["broken"]>;
type Shape = NonNullable<Step["shapes"]>[number];

function ghosts(links: readonly Link[]): Overlay[] {
  return links.map(({ cells, mark }, i) => ({
    kind: mark === "sea" ? "sea" : "island",
    cells,
    label: String(i + 1),
    says: t("explanation.ghost", { number: i + 1, mark: t(`board.${mark}`) }),
  }));
}

const brokenText = ({ flaw }: Broken): string => t(`explanation.broken-${flaw}`);

function ring(broken: Broken): Overlay {
  return { kind: "shape", cells: broken.cells, color: "var(--error-ring)", says: brokenText(broken) };
}

function chainFrames(step: Step, broken: Broken, puzzle: Puzzle): Frame[] {
  const supposed: Link = { cells: step.cells.slice(0, 1), mark: step.mark === "sea" ? "island" : "sea" };
  const chain = step.chain ?? [];
  const drawn = ghosts([supposed, ...chain]);
  return [
    { text: `1. ${t("explanation.suppose", { mark: t(`board.${supposed.mark}`) })}`, overlays: drawn.slice(0, 1) },
    ...chain.map((link, i) => ({
      text: `${i + 2}. ${explain(link, puzzle, "why")}`,
      reason: [...link.reason, ...link.cells],
      overlays: drawn.slice(0, i + 2),
    })),
    { text: brokenText(broken), overlays: [...drawn, ring(broken)] },
  ];
}

/**
 * Describes one shape. One that is not ruled out may still be wrong, so the text says only what it means for the step's
 * cells.
 */
function verdictOn({ sea, broken }: Shape, step: Step): string {
  const mark = t(`board.${step.mark}`);
  if (broken && step.technique === "shapes-agree") {
    return `${brokenText(broken)} ${t("explanation.agrees-anyway", { mark })}`;
  }
  if (broken) return brokenText(broken);
  const outOfReach = step.mark === "sea" && step.cells.some((cell) => !sea?.includes(cell));
  return outOfReach ? t("explanation.agrees-out-of-reach") : t("explanation.agrees", { mark });
}

function shapeFrames(step: Step): Frame[] {
  return (step.shapes ?? []).map((shape, i, { length }) => ({
    text: `${t("explanation.shape", { number: i + 1, shapes: length })} ${verdictOn(shape, step)}`,
    overlays: [
      { kind: "tint", cells: shape.cells, color: "var(--good)" },
      { kind: "shape", cells: shape.cells, color: "var(--good)", says: t("explanation.in-shape") },
      { kind: "sea", cells: shape.sea ?? [], color: "var(--good)", says: t("explanation.beside-shape") },
      ...ghosts(shape.chain ?? []),
      { kind: "shape", cells: step.cells },
      ...(shape.broken ? [ring(shape.broken)] : []),
    ],
  }));
}

/** The last frame is the conclusion, and a simple step has no other. */
export function framesOf(step: Step, puzzle: Puzzle): Frame[] {
  const conclusion: Frame = { text: explain(step, puzzle, "why"), reason: step.reason, answer: step, overlays: [] };
  if (!step.broken) return [...shapeFrames(step), conclusion];
  const frames = chainFrames(step, step.broken, puzzle);
  // In the conclusion the answer replaces the supposed mark, which keeps only its number.
  const start: Overlay = { kind: "shape", cells: step.cells.slice(0, 1), label: "1" };
  const overlays = [...(frames.at(-1)?.overlays.slice(1) ?? []), start];
  return [...frames, { ...conclusion, reason: undefined, overlays }];
}

/** The buttons that step through a deduction's frames, wrapping at the ends. It starts on the conclusion. */
export class Stepper {
  readonly element = el("span", { class: "stepper" });
  private readonly position = el("span", { class: "number" });
  private frames: Frame[] = [];
  private index = 0;

  constructor(onStep: (frame: Frame) => void) {
    const button = (by: number, symbol: string, label: string) => {
      const made = el("button", { type: "button", class: "button small square", "aria-label": label }, icon(symbol));
      made.addEventListener("click", () => {
        this.index = (this.index + by + this.frames.length) % this.frames.length;
        this.draw();
        if (this.frame) onStep(this.frame);
      });
      return made;
    };
    const [back, on] = [button(-1, "left", t("explanation.back")), button(1, "right", t("explanation.on"))];
    this.element.append(back, this.position, on);
    this.draw();
  }

  get frame(): Frame | undefined {
    return this.frames[this.index];
  }

  show(step: Step | undefined, puzzle: Puzzle): void {
    this.frames = step ? framesOf(step, puzzle) : [];
    this.index = this.frames.length - 1;
    this.draw();
  }

  private draw(): void {
    this.element.hidden = this.frames.length < 2;
    this.position.textContent = `${this.index + 1}/${this.frames.length}`;
  }
}
