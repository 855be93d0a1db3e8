// The client against the examples of engine/internal/audit, whose tests hold each of their sentences to be true.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import type { Step } from "../src/api/protocol.ts";
import type { Overlay } from "../src/board/overlay.ts";
import { formatMarks, type Puzzle, parseMarks } from "../src/board/puzzle.ts";
import { framesOf } from "../src/hints/explanation.ts";
import { whereToLook } from "../src/hints/look.ts";
import { explain } from "../src/hints/words.ts";
import { addMessages } from "../src/lib/i18n.ts";

interface Example {
  puzzle: Puzzle;
  marks: string;
  step: Step;
}

const read = (path: string) => JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));

/** The board as a frame makes it look. A shape's cells are tinted. */
function pictured(given: string, overlays: readonly Overlay[]): string {
  const marks = parseMarks(given);
  for (const { kind, cells } of overlays) {
    if (kind === "shape") continue;
    for (const cell of cells) marks[cell] = kind === "sea" ? "sea" : "island";
  }
  return formatMarks(marks);
}

test("the client says and draws just what the checker holds", () => {
  for (const group of ["board", "explanation", "hint"]) addMessages(read(`../locales/en/${group}.json`));
  const examples: Example[] = read("../../engine/internal/audit/testdata/told.json");
  expect(examples.length).toBeGreaterThan(0);
  for (const example of examples) {
    const { puzzle, marks, step } = example;
    const frames = framesOf(step, puzzle);
    expect({
      puzzle,
      marks,
      step,
      look: explain(step, puzzle, "look"),
      lookAt: whereToLook(step).toSorted((a, b) => a - b),
      frames: frames.slice(0, -1).map(({ text, overlays }) => ({
        text,
        marks: pictured(marks, overlays),
        spoken: overlays.flatMap(({ says }) => says ?? []),
      })),
      why: frames.at(-1)?.text,
    }).toEqual(example);
  }
});
