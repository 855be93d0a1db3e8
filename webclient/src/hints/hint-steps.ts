// What a hint needs once one is shown. It is loaded on use.

import { find } from "../lib/dom.ts";
import "#styles/hint";

export { Stepper } from "./explanation.ts";

/** On a small screen the hint lies over the foot of the page, and the board moves into the space above it. */
export function clearTheBoard(note: HTMLElement): void {
  const field = find("#field").getBoundingClientRect();
  const covered = Math.max(0, field.bottom + 8 - note.getBoundingClientRect().top);
  if (getComputedStyle(note).position === "fixed") scrollBy(0, Math.min(covered, field.top));
}
