// One technique: its example, then its drills.

import type { Step } from "../api/protocol.ts";
import { type Puzzle, parseMarks } from "../board/puzzle.ts";
import { BoardView } from "../board/view.ts";
import { type Frame, Stepper } from "../hints/explanation.ts";
import { explain } from "../hints/words.ts";
import { Drills } from "../learn/drills.ts";
import { isLearnt, LEARNT_AFTER, nextOn, standingOf, syncProgress } from "../learn/progress.ts";
import { find } from "../lib/dom.ts";
import { t } from "../lib/i18n.ts";
import "#messages/technique";
import "#messages/trainer";

const { technique = "", example = "", path = "" } = find("#lesson-page").dataset;

function showExample(): void {
  const { puzzle, marks, steps } = JSON.parse(example) as { puzzle: Puzzle; marks: string; steps: [Step] };
  const view = new BoardView(puzzle, t("trainer.example"));
  const draw = (frame: Frame | undefined) => {
    view.draw({ marks: parseMarks(marks), ...frame });
    find("#example-text").textContent = frame?.text ?? "";
  };
  const stepper = new Stepper(draw);
  stepper.show(steps[0], puzzle);
  draw(stepper.frame);
  find("#example-board").style.setProperty("--columns", String(puzzle.width));
  find("#example-board").append(view.element);
  find("#example-look").textContent = explain(steps[0], puzzle, "look");
  find("#example-text").before(stepper.element);
}

function drawProgress(): void {
  const found = Math.min(standingOf(technique).found, LEARNT_AFTER);
  Object.assign(find("#found"), { max: LEARNT_AFTER, value: found });
  find("#found-text").textContent = isLearnt(technique)
    ? t("trainer.learnt")
    : t("trainer.found", { found, needed: LEARNT_AFTER });
  const next = nextOn(path.split(" ").filter((other) => other && other !== technique));
  const link = find<HTMLAnchorElement>("#next-lesson");
  link.hidden = !next || !isLearnt(technique);
  if (!next) return;
  link.href = `/learn/${next}`;
  link.textContent = t("trainer.go-on", { name: t(`technique.${next}`) });
}

showExample();
drawProgress();
syncProgress().then(drawProgress);
new Drills(technique, drawProgress);
