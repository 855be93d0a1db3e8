// The second row of tools: the parts of the sea, and a clue's reach.

import { reachOf, SeaParts } from "../board/aids.ts";
import type { Overlay } from "../board/overlay.ts";
import type { BoardState } from "../board/state.ts";
import { find } from "../lib/dom.ts";
import { show } from "../lib/draw.ts";
import { t } from "../lib/i18n.ts";
import { Stored } from "../lib/stored.ts";
import type { Field } from "./field.ts";
import type { Session } from "./session.ts";
import "#messages/aids";

/** Turning the hue by this many degrees keeps each new colour far from all the earlier ones. */
const GOLDEN_ANGLE = 137.5;

/** Sets up the row's buttons. The returned function updates the row, and returns the overlays to draw on the board. */
export function aids(session: Session, field: Field): (state: BoardState) => Overlay[] {
  const stored = new Stored<{ "sea-parts"?: boolean; reach?: boolean }>("aids");
  const on = { ...stored.get() };
  const seaParts = new SeaParts();
  let clue: number | undefined;
  for (const name of ["sea-parts", "reach"] as const) {
    find(`#${name}`).addEventListener("click", () => {
      on[name] = !on[name];
      stored.set(on);
      session.onChange();
    });
  }
  // The cursor follows the focus, which a press or an arrow key moves.
  find("#field").addEventListener("focusin", () => on.reach && session.onChange());

  return ({ puzzle, marks }) => {
    const open = !find("#aids").hidden;
    const cursor = field.board?.cursor ?? 0;
    if (puzzle.clues[cursor] && find("#field").contains(document.activeElement)) clue = cursor;
    for (const name of ["sea-parts", "reach"] as const) find(`#${name}`).ariaPressed = String(Boolean(on[name]));
    show(find("#reach-note"), open && on.reach && clue === undefined);
    if (!open) return [];

    const overlays: Overlay[] = [];
    const parts = on["sea-parts"] ? seaParts.update(puzzle, marks) : new Map<number, number[]>();
    for (const [number, cells] of parts.size > 1 ? parts : []) {
      const color = `hsl(${(210 + number * GOLDEN_ANGLE) % 360} 75% 36%)`;
      // The letter tells the parts apart for those who cannot tell their colours.
      const label = String.fromCharCode(97 + (number % 26)).repeat(1 + Math.floor(number / 26));
      overlays.push({ kind: "tint", cells, color, label, says: t("aids.part", { label }) });
    }
    if (on.reach && clue !== undefined) {
      const { island, reach } = reachOf(puzzle, marks, clue);
      const color = "var(--if-light, #1d8a5a) var(--if-dark, #58d99b)";
      overlays.push(
        { kind: "tint", cells: reach, color, says: t("aids.in-reach") },
        { kind: "shape", cells: [...island, ...reach], color },
      );
    }
    return overlays;
  };
}
