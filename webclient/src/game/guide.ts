// A first visitor's board: tiny, with no clock, and one sentence at a time. It cannot be got wrong.

import { Board } from "../board/board.ts";
import { drawn, type Mark } from "../board/puzzle.ts";
import { BoardState } from "../board/state.ts";
import { el, find, icon } from "../lib/dom.ts";
import { setText, show } from "../lib/draw.ts";
import { t } from "../lib/i18n.ts";
import { wasGuided } from "./newcomer.ts";
import "#messages/guide";
import "#styles/guide";

const { puzzle, marks: solution } = drawn("1#2o", "####", "#o2#", "####");

/** Each step asks for `sea`. Its `land` is marked for the player, and the last step leaves the sea for them to find. */
const steps: { name: string; sea: number[]; land?: number }[] = [
  { name: "wall", sea: [1, 4] },
  { name: "between", sea: [6] },
  { name: "join", sea: [5] },
  { name: "grow", sea: [7], land: 3 },
  { name: "reach", sea: [8, 12, 13] },
  { name: "pool", sea: [11, 14, 15], land: 9 },
];

/** Shows the guide in place of the game. It settles once the visitor has skipped it, or has won and gone on. */
export function guide(): Promise<void> {
  const state = new BoardState(puzzle);
  const board = new Board(state, t("guide.board"));
  const dots = steps.map(() => el("i"));
  const sentence = el("p", { id: "guide-says", role: "status" });
  const skip = el("button", { type: "button", class: "button quiet" }, t("guide.skip"));
  const next = el("button", { type: "button", class: "button primary" }, icon("play"), t("guide.next"));
  const progress = el("div", { class: "dots", "aria-hidden": "true" }, ...dots);
  const title = el("h1", {}, t("guide.title"));
  const root = el("section", { id: "guide" }, title, progress, sentence, board.view.element, skip, next);
  const shaded = new Set<number>();
  let mistaken: number[] = [];

  const stepNow = () => steps.findIndex(({ sea }) => sea.some((cell) => !shaded.has(cell)));

  // Only the right cells of a stroke are kept, so that the board always fits the next sentence.
  state.onMove = ({ cells }) => {
    for (const cell of cells) if (solution[cell] === "sea") shaded.add(cell);
    mistaken = cells.filter((cell) => solution[cell] !== "sea");
    const at = stepNow();
    const land = steps.slice(0, at < 0 ? undefined : at + 1).map((step) => step.land);
    state.reset(solution.map((mark, cell): Mark => (shaded.has(cell) || land.includes(cell) ? mark : "empty")));
  };

  state.onChange = () => {
    const at = stepNow();
    const step = steps[at];
    const asked = step && step !== steps.at(-1) ? step.sea.filter((cell) => !shaded.has(cell)) : [];
    board.view.draw({
      marks: state.marks,
      solved: !step,
      dimFinished: true,
      errors: step && mistaken,
      answer: { cells: asked, mark: "sea" },
    });
    setText(sentence, t(`guide.${step ? (mistaken.length > 0 ? "land" : step.name) : "done"}`));
    for (const [i, dot] of dots.entries()) dot.classList.toggle("reached", !step || i <= at);
    show(skip, step);
    show(next, !step);
    if (step || board.locked) return;
    board.locked = true;
    wasGuided.set(true);
    setText(title, t("guide.won"));
    next.focus();
  };

  state.onChange();
  show(find("#game"), false);
  find("#game").before(root);
  return new Promise((resolve) => {
    skip.onclick = next.onclick = () => {
      wasGuided.set(true);
      root.remove();
      show(find("#game"), true);
      find("#main").focus({ preventScroll: true });
      resolve();
    };
  });
}
