import type { Step } from "../api/protocol.ts";
import { ANY_SIZE, type Puzzle } from "../board/puzzle.ts";
import { hasMessage, t } from "../lib/i18n.ts";
import "#messages/board";
import "#messages/hint";

/** A deduction in a sentence: where to look, or why the answer follows. */
export function explain(step: Step, puzzle: Puzzle, stage: "look" | "why"): string {
  const technique = hasMessage(`hint.${step.technique}-${stage}`) ? step.technique : "other";
  const clue = puzzle.clues[step.reason?.[0] ?? -1];
  return t(`hint.${technique}-${stage}`, {
    clue: clue === ANY_SIZE ? "?" : (clue ?? 0),
    mark: t(`board.${step.mark}`),
    opposite: t(step.mark === "sea" ? "board.island" : "board.sea"),
  });
}
