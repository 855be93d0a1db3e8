// A sprint's misses, each with the easiest deduction to step through as a hint.

import type { Schemas } from "../api/rest.ts";
import type { Overlay } from "../board/overlay.ts";
import { parseMarks } from "../board/puzzle.ts";
import { BoardView, placeOf } from "../board/view.ts";
import { type Frame, Stepper } from "../hints/explanation.ts";
import { el } from "../lib/dom.ts";
import { t } from "../lib/i18n.ts";
import { drillLink } from "./progress.ts";
import "#messages/board";
import "#messages/sprint";

export function missCard({ n, cell, mark, verdict, position, step }: Schemas["SprintMiss"]): HTMLElement {
  const title = t("sprint.position", { n });
  const yours = t(`sprint.miss-${verdict}`, { mark: t(`board.${mark}`), place: placeOf(position, cell) });
  const ring: Overlay = { kind: "shape", cells: [cell], color: "var(--error-ring)", label: "✕", says: yours };
  const view = new BoardView(position, title);
  const text = el("p", { role: "status" });
  const draw = (frame: Frame | undefined) => {
    // Before the conclusion, red marks only the rule that a chain breaks.
    const overlays = [...(frame?.overlays ?? []), ...(frame?.answer ? [ring] : [])];
    view.draw({ marks: parseMarks(position.marks), ...frame, overlays });
    text.textContent = frame?.text ?? "";
  };
  const stepper = new Stepper(draw);
  stepper.show(step, position);
  draw(stepper.frame);
  return el(
    "li",
    { class: "card worked" },
    el("h3", {}, title),
    el("div", {}, view.element),
    el(
      "div",
      { class: "stack" },
      el("p", { class: "muted" }, yours),
      stepper.element,
      text,
      drillLink(step.technique) ?? "",
    ),
  );
}
